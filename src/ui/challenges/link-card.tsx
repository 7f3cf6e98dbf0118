import type { Challenge } from '../../formats/challenge-file.ts';
import { linkOf } from '../../formats/reply-file.ts';
import type { JudgedEntry } from '../../race/challenges/judge.ts';
import { describeRules } from '../../race/challenges/words.ts';
import { Button } from '../kit/controls.tsx';
import type { Dialog } from '../kit/dialogs.tsx';
import { download } from '../kit/download.ts';
import { addressOf, LinkBox } from '../sharing/link-box.tsx';
import { formatResult } from './leaderboard.tsx';

const WORDS = {
  challenge: ['Send this challenge', 'Whoever opens it can drive at once, and reply with a link.'],
  reply: ['Send your reply', 'Whoever opens it gets your result on their board, and your ghost.'],
};

export function challengeLinkCard(
  kind: keyof typeof WORDS,
  challenge: Challenge,
  entry: JudgedEntry | undefined,
  done: () => void,
): Dialog {
  const [title, advice] = WORDS[kind];
  const address = addressOf(linkOf(kind, challenge, entry));
  return {
    title,
    content: (
      <>
        {entry && <strong class="figure">{formatResult(challenge, entry.value)}</strong>}
        <p>
          <b>
            {entry && [<bdi>{entry.name}</bdi>, ', in ']}
            <bdi>{challenge.title}</bdi>
          </b>
          <br />
          {describeRules(challenge)}.
        </p>
        <p>{advice}</p>
        <LinkBox
          address={address}
          save={() => download(`${challenge.title}.${kind}.txt`, `${address}\n`)}
        >
          <Button onClick={done}>Done</Button>
        </LinkBox>
      </>
    ),
  };
}
