import { useEffect } from "preact/hooks";
import type { RoomView } from "../../protocol/types";
import "./scenes.css";

/** The room behind everything, for as long as the component is shown. */
export function useScene(scene: RoomView["scene"] = "home"): void {
  useEffect(() => {
    document.body.dataset.scene = scene;
    return () => void delete document.body.dataset.scene;
  }, [scene]);
}
