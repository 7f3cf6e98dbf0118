import './medal-badge.css';
import type { JSX } from 'preact';
import { MEDAL_NAMES, type Medal } from '../../race/medals.ts';

/** So that medals differ in more than colour. */
const MARKS: Record<Medal, string> = { bronze: 'B', silver: 'S', gold: 'G', top: '★' };

/** A medal, as large as `--size` says. With none, or one still to be won, it is an empty ring. */
export function MedalBadge(props: { medal?: Medal; isMissing?: boolean }): JSX.Element {
  const { medal, isMissing = !medal } = props;
  const name = medal ? `${MEDAL_NAMES[medal]} medal${isMissing ? ', not won' : ''}` : 'No medal';
  return (
    <i
      class={`medal-badge ${medal ?? ''} ${isMissing ? 'missing' : ''}`}
      role="img"
      aria-label={name}
      data-mark={medal && MARKS[medal]}
    />
  );
}
