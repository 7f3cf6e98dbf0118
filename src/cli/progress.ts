/** Shows progress on standard error: in place on a terminal, and otherwise a line for each tenth. */
export class ProgressLine {
  private shown = 0;

  constructor(private readonly task: string) {}

  /** `share` is from 0 to 1. */
  show(share: number, detail = ''): void {
    const { stderr } = process;
    const step = stderr.isTTY ? 1 : 10;
    const percent = Math.floor((100 * share) / step) * step;
    if (percent <= this.shown) return;
    this.shown = percent;
    const text = `${this.task} ${percent}%${detail}`;
    stderr.write(stderr.isTTY ? `\r${text}\x1b[K` : `${text}\n`);
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  }
}
