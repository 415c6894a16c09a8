// Panning and zooming a picture, by wheel, drag, pinch and keys.

const smallestLegible = 0.75;
const largestFit = 1.7;
const margin = 16;

export class Viewport {
  private picture?: SVGSVGElement;
  private x = 0;
  private y = 0;
  private scale = 1;
  /** Until the user moves the picture, it is fitted again whenever the frame changes size. */
  private refit?: () => void;
  private readonly pointers = new Map<number, PointerEvent>();
  private dragged = 0;

  constructor(
    private readonly frame: HTMLElement,
    onClick: (target: Element) => void,
  ) {
    new ResizeObserver(() => this.refit?.()).observe(frame);
    frame.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    frame.onpointerdown = (event) => {
      if (event.button !== 0) return;
      this.pointers.set(event.pointerId, event);
      this.dragged = 0;
    };
    frame.onclick = (event) => this.dragged < 5 && onClick(event.target as Element);
    addEventListener("pointermove", (event) => this.drag(event));
    for (const end of ["pointerup", "pointercancel"] as const) {
      addEventListener(end, (event) => this.pointers.delete(event.pointerId));
    }
  }

  /** show starts with all of a picture or, if that would be too small to read, with its top. */
  show(picture: SVGSVGElement, onFitted: () => void) {
    this.picture = picture;
    this.frame.replaceChildren(picture);
    this.refit = () => {
      this.centre(smallestLegible);
      onFitted();
    };
    this.refit();
  }

  fit() {
    this.refit = () => this.centre(0);
    this.refit();
  }

  zoom(factor: number, x = this.frame.clientWidth / 2, y = this.frame.clientHeight / 2) {
    const scale = Math.min(6, Math.max(0.02, this.scale * factor));
    const change = scale / this.scale;
    this.refit = undefined;
    this.place(x - (x - this.x) * change, y - (y - this.y) * change, scale);
  }

  pan(dx: number, dy: number) {
    this.refit = undefined;
    this.place(this.x + dx, this.y + dy, this.scale);
  }

  /** follow brings a part of the picture to the middle, along whichever axis it is out of sight. */
  follow(part: Element) {
    const box = part.getBoundingClientRect();
    const frame = this.frame.getBoundingClientRect();
    const shift = (low: number, high: number, start: number, end: number) =>
      low < start || high > end ? (start + end - low - high) / 2 : 0;
    const dx = shift(box.left, box.right, frame.left, frame.right);
    const dy = shift(box.top, box.bottom, frame.top, frame.bottom);
    this.place(this.x + dx, this.y + dy, this.scale);
  }

  private centre(leastScale: number) {
    const { clientWidth, clientHeight } = this.frame;
    if (!this.picture || clientWidth === 0) return;
    const [width, height] = [this.picture.width.baseVal.value, this.picture.height.baseVal.value];
    const whole = Math.min((clientWidth - 2 * margin) / width, (clientHeight - 2 * margin) / height, largestFit);
    const scale = Math.max(whole, leastScale);
    this.place((clientWidth - width * scale) / 2, Math.max(margin, (clientHeight - height * scale) / 2), scale);
  }

  private place(x: number, y: number, scale: number) {
    [this.x, this.y, this.scale] = [x, y, scale];
    if (this.picture) this.picture.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
  }

  private wheel(event: WheelEvent) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    this.zoomAt(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.002)), event);
  }

  private zoomAt(factor: number, { clientX, clientY }: MouseEvent) {
    const frame = this.frame.getBoundingClientRect();
    this.zoom(factor, clientX - frame.left, clientY - frame.top);
  }

  private drag(now: PointerEvent) {
    const before = this.pointers.get(now.pointerId);
    if (!before) return;
    this.pointers.set(now.pointerId, now);
    const distance = (a: PointerEvent, b: PointerEvent) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    this.dragged += distance(now, before);
    const other = [...this.pointers.values()].find((pointer) => pointer !== now);
    if (other) this.zoomAt(distance(now, other) / (distance(before, other) || 1), other);
    else this.pan(now.clientX - before.clientX, now.clientY - before.clientY);
  }
}
