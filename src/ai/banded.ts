/** A symmetric, positive definite matrix with two bands on each side of its diagonal. */
export class Banded {
  /** `near[i]` is the entry at (i, i + 1), and `far[i]` at (i, i + 2). */
  readonly diagonal: Float64Array;
  readonly near: Float64Array;
  readonly far: Float64Array;

  constructor(size: number) {
    this.diagonal = new Float64Array(size);
    this.near = new Float64Array(size);
    this.far = new Float64Array(size);
  }

  /** Replaces a right-hand side with the solution, by Gaussian elimination, and clears the matrix. */
  solve(values: Float64Array): void {
    const { diagonal, near, far } = this;
    const last = values.length - 1;
    for (let i = 0; i < last; i++) {
      diagonal[i + 1] -= (near[i] * near[i]) / diagonal[i];
      values[i + 1] -= (near[i] * values[i]) / diagonal[i];
      if (i + 1 === last) break;
      near[i + 1] -= (near[i] * far[i]) / diagonal[i];
      diagonal[i + 2] -= (far[i] * far[i]) / diagonal[i];
      values[i + 2] -= (far[i] * values[i]) / diagonal[i];
    }
    for (let i = last; i >= 0; i--) {
      if (i < last) values[i] -= near[i] * values[i + 1];
      if (i + 1 < last) values[i] -= far[i] * values[i + 2];
      values[i] /= diagonal[i];
    }
    for (const band of [diagonal, near, far]) band.fill(0);
  }
}
