import { SERVER_LIMITS } from './limits.ts';
import type { OpenReferee, RefereeLink, Report } from './referee-link.ts';

const BUSY = 'the server is busy with other custom tracks, so choose a built-in one or wait';

/** Shares out the referees that have processes of their own, so that no one address can hold them all. */
export class ProcessQuota {
  private readonly held = new Set<{ address: string | undefined }>();

  constructor(private readonly openProcess: OpenReferee) {}

  /** Past a limit, it gives one that fails to prepare. */
  open(address: string | undefined, report: (report: Report) => void): RefereeLink {
    const { held } = this;
    const theirs = [...held].filter((each) => address && each.address === address).length;
    if (held.size >= SERVER_LIMITS.processes || theirs >= SERVER_LIMITS.addressProcesses)
      return { send: () => report({ type: 'failed', cause: BUSY }), close() {} };
    const { send, close } = this.openProcess(report);
    const holding = { address };
    held.add(holding);
    return {
      send,
      close() {
        held.delete(holding);
        close();
      },
    };
  }
}
