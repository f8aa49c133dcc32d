// The review and the rescue, in English.

import { counted } from './grammar.js';

/** Longer lists are left to the marks on the board. */
export const MAX_NAMED = 4;

export const enCoach = {
  review: {
    action: 'Review',
    losing: 'the move that lost',
    winning: 'a move that wins',
    stuck: 'stuck',
    /** @param {number} weight */
    weight: (weight) => `weight ${weight}`,
    /** @type {(number: number, move: string) => string} */
    mistake: (number, move) => `Move ${number}, ${move}, lost the game.`,
    /** @param {string} move */
    better: (move) => `You could win with ${move}.`,
    /** Each reason below is a clause, which may also stand alone. @param {string} reason */
    after: (reason) => `After the losing move, ${reason}.`,
    noMove: 'no move is left',
    wrongHole: 'the last peg is not on the end hole',
    exhausted: 'every line of play fails, but no short reason was found',
    oddTiles: 'tiles go in pairs, so one will be left over',
    /** @param {number} count */
    oddGroup: (count) =>
      count === 1
        ? 'the tile with a lock shares no number with any other'
        : `the ${count} tiles with a lock can pair only with each other, so one will be left over`,
    /** @param {string[]} tiles */
    stuckTiles: (tiles) =>
      `the ${tiles.length > MAX_NAMED ? `${tiles.length} tiles with a lock` : `${tiles.length > 1 ? 'tiles' : 'tile'} ${tiles.join(', ')}`} can never be taken`,
    /** @param {string[]} holes */
    stuckPegs: (holes) =>
      `the ${holes.length > MAX_NAMED ? `${holes.length} pegs with a lock` : `${holes.length > 1 ? 'pegs' : 'peg'} on ${holes.join(', ')}`} can never jump or be jumped`,
    /** @param {boolean} anyEnd Whether the class allows one last peg on some hole. */
    wrongClass: (anyEnd) => `no jumps can turn this pattern into one peg${anyEnd ? ' on the end hole' : ''}`,
    /** @type {(total: number, needed: number | undefined) => string} */
    pagoda: (total, needed) =>
      `the pegs weigh ${total} in all, by the white tags. No jump adds weight, and a win needs ${needed ?? 'more'}`,
    atBest: {
      /** @param {number} count */
      tower: (count) => `At best, ${counted(count, 'tile')} would be left.`,
      /** @param {number} count */
      peg: (count) => `At best, ${counted(count, 'peg')} would be left${count === 1 ? ', on another hole' : ''}.`,
    },
  },
  rescue: {
    action: 'Rescue',
    takeBack: 'Take it back',
    check: 'Check the entry',
    /** @param {number} count */
    offer: (count) => `Take back ${counted(count, 'jump')}, and you can win.`,
    /** @type {(from: string, to: string, over: string) => string} */
    step: (from, to, over) => `move the peg on ${from} back to ${to}, and put a peg on ${over}.`,
    fewest: 'No shorter way back exists. These need not be the jumps that you played.',
    perhapsFewer: 'There may be a shorter way back. These need not be the jumps that you played.',
    done: 'Rescued: you can win from here. Play on, or ask for a hint.',
    none: 'Taking jumps back would not help.',
    notFound: 'The search found no jumps to take back in time.',
    /** @param {string[]} starts */
    slip: (starts) =>
      `The entry may have a slip: no game that starts with ${starts.join(' or ')} empty reaches this position.`,
  },
};
