/**
 * For `touchend`. A browser clicks whatever is under a finger as it lifts, even something that
 * appeared after the finger landed.
 */
export function withholdClick(event: Event): void {
  if (event.cancelable) event.preventDefault();
}
