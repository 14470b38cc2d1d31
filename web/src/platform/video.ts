// Films a part of a canvas, over a backdrop and under a caption.

const SIZE = 720;

/** MP4 where the browser can, since more phones and chats play it. */
export const videoType = (): string | undefined =>
  ["video/mp4;codecs=avc1", "video/webm", "video/mp4"].find((type) =>
    window.MediaRecorder?.isTypeSupported(type),
  );

export class Film {
  private readonly picture = Object.assign(document.createElement("canvas"), {
    width: SIZE,
    height: SIZE,
  });
  private readonly recorder = new MediaRecorder(this.picture.captureStream(30), {
    mimeType: videoType(),
  });

  constructor(
    private readonly backdrop: HTMLImageElement,
    private readonly caption: string,
  ) {
    this.recorder.start();
  }

  /** A WebGL canvas must be read straight after it is drawn. `part` is in the page's pixels. */
  add(source: HTMLCanvasElement, part: DOMRect): void {
    const pen = this.picture.getContext("2d");
    if (!pen) return;
    const { clientWidth: width, clientHeight: height } = source;
    const scale = SIZE / Math.min(width, height, Math.max(part.width, part.height));
    const [x, y] = [part.x + part.width / 2, part.y + part.height / 2];
    pen.drawImage(this.backdrop, -0.39 * SIZE, 0, 1.78 * SIZE, SIZE);
    const left = Math.min(0, Math.max(SIZE - width * scale, SIZE / 2 - x * scale));
    const top = Math.min(0, Math.max(SIZE - height * scale, SIZE / 2 - y * scale));
    pen.drawImage(source, left, top, width * scale, height * scale);
    pen.fillStyle = "#1c1230cc";
    pen.fillRect(0, SIZE - 64, SIZE, 64);
    pen.font = `600 32px ${getComputedStyle(document.body).fontFamily}`;
    pen.fillStyle = "#fff";
    pen.textAlign = "center";
    pen.fillText(this.caption, SIZE / 2, SIZE - 21, SIZE - 40);
  }

  finish(): Promise<Blob> {
    return new Promise((resolve) => {
      this.recorder.ondataavailable = ({ data }) => resolve(data);
      this.recorder.stop();
    });
  }
}
