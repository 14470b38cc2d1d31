// Films a square canvas, over a backdrop and under a caption.

export const SIZE = 720;

/** MP4 where the browser can, since more phones and chats play it. */
export const videoType = (): string | undefined =>
  ["video/mp4;codecs=avc1,mp4a.40.2", "video/webm", "video/mp4"].find((type) =>
    window.MediaRecorder?.isTypeSupported(type),
  );

export class Film {
  private readonly picture = Object.assign(document.createElement("canvas"), {
    width: SIZE,
    height: SIZE,
  });
  private readonly recorder: MediaRecorder;

  constructor(
    private readonly backdrop: HTMLImageElement,
    private readonly caption: string,
    sound: MediaStreamTrack[],
  ) {
    const stream = new MediaStream([...this.picture.captureStream(30).getTracks(), ...sound]);
    this.recorder = new MediaRecorder(stream, { mimeType: videoType() });
  }

  /** A WebGL canvas must be read straight after it is drawn. */
  add(source: HTMLCanvasElement): void {
    const pen = this.picture.getContext("2d");
    if (!pen) return;
    if (this.recorder.state === "inactive") this.recorder.start();
    pen.drawImage(this.backdrop, -0.39 * SIZE, 0, 1.78 * SIZE, SIZE);
    pen.drawImage(source, 0, 0, SIZE, SIZE);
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
