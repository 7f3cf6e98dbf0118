const MANNERS = 'Swift Brave Lucky Nimble Jolly Zippy Daring Sunny Mighty Clever Dizzy Bold'.split(
  ' ',
);
const ANIMALS =
  'Otter Fox Badger Hare Panda Falcon Gecko Moose Puffin Tiger Koala Lynx Beaver Heron Llama Wombat'.split(
    ' ',
  );

/** `chance` is from 0 up to 1. */
export function nicknameOf(chance: number): string {
  const pick = Math.floor(chance * MANNERS.length * ANIMALS.length);
  return `${MANNERS[pick % MANNERS.length]} ${ANIMALS[Math.floor(pick / MANNERS.length)]}`;
}
