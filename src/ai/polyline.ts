/** A way as flat arrays. The point `anchors[leg]` ends that leg, and lies in its gate. */
export interface Polyline {
  x: Float64Array;
  y: Float64Array;
  anchors: number[];
}
