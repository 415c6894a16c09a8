// The picture of a search at any step. The SVG holds every look of every node and edge, each with its span of steps.

interface Look {
  group: SVGElement;
  from: number;
  until: number;
  /** The node's index in the trace, unless this is an edge. */
  node?: number;
}

/** parseSVG takes only what the Go handler drew, in which users' text is escaped. */
export function parseSVG(svg: string) {
  return new DOMParser().parseFromString(svg, "image/svg+xml").documentElement as Element as SVGSVGElement;
}

export class Film {
  readonly picture: SVGSVGElement;
  private readonly looks: Look[];
  private boxes: Look[] = [];
  private taken?: number;

  constructor(svg: string) {
    this.picture = parseSVG(svg);
    this.looks = Array.from(this.picture.querySelectorAll<SVGElement>("[data-from]"), (group) => ({
      group,
      from: Number(group.dataset.from),
      until: Number(group.dataset.until ?? Infinity),
      node: group.matches(".node") ? Number(group.dataset.node) : undefined,
    }));
  }

  show(step: number, taken?: number, chosen?: number) {
    [this.boxes, this.taken] = [[], taken];
    for (const look of this.looks) {
      const shown = look.from <= step && step < look.until;
      look.group.classList.toggle("shown", shown);
      if (!shown || look.node === undefined) continue;
      look.group.classList.toggle("taken", step > 0 && look.node === taken);
      look.group.classList.toggle("chosen", look.node === chosen);
      this.boxes.push(look);
    }
  }

  draws = (node: number) => this.looks.some((look) => look.node === node);

  isMadeAfter(node: number, step: number) {
    return this.draws(node) && !this.looks.some((look) => look.node === node && look.from <= step);
  }

  boxOf(node: number) {
    return this.boxes.find((look) => look.node === node)?.group;
  }

  nodesShown() {
    return [...new Set(this.boxes.flatMap(({ node }) => node ?? []))];
  }

  /** changedAt lists what should be in sight at a step, with what matters most last. */
  changedAt(step: number) {
    const newest = this.boxes.findLast(({ from }) => from === step)?.group;
    return [newest, this.boxOf(this.taken ?? -1)].filter((box) => box !== undefined);
  }
}
