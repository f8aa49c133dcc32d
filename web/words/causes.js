// Words the server's `cause` and `warning_causes`. openapi.yaml lists each kind with its values.

/** @import { Words } from './en.js' */

/**
 * @typedef {{item?: number, line?: number, row?: number, column?: number}} Place
 * @typedef {{kind: string, places?: Place[]} & Record<string, any>} Cause
 */

/**
 * Takes a cause's values, with `board` and `place` already in words.
 * @typedef {(values: Record<string, any>) => string} Wording
 */

/** These are about what the page itself writes into a request, so nothing that the player typed could mend them. */
export const PAGE_FAULTS = new Set(
  `malformed_http not_utf8 query_not_utf8 not_text empty_request empty_input not_an_object unknown_field
  unknown_parameter unexpected_query repeated_field unknown_choice missing_fields conflicting_fields no_position
  no_moves notation_conflict time_limit_too_long deal_needs_named_board unsolvable_with_difficulty not_a_hole
  foreign_letters not_algebraic no_such_hole incomplete_hole repeated_hole no_holes ambiguous_pair not_a_jump lone_hole
  unfinished_jump backward_arrow custom_needs_diagram wrong_lattice not_a_move wrong_tile_count json_lines
  text_before_json several_holes no_figures goal_on_another_board illegal_move no_moving_peg
  not_a_rating`.split(/\s+/),
);

/**
 * Whole sentences, or `undefined` for a kind that is newer than the page.
 * @param {Words} words
 * @param {Cause} cause
 */
export function wordCause(words, cause) {
  if (PAGE_FAULTS.has(cause.kind)) return words.errors.pageFault;
  /** @type {Record<string, Wording>} */
  const wordings = words.causes;
  if (!Object.hasOwn(wordings, cause.kind)) return undefined;
  /** @type {Record<string, string>} */
  const boards = words.boards;
  const place = wordPlace(words, cause.places?.[0] ?? {});
  const text = wordings[cause.kind]({ ...cause, board: boards[cause.board] ?? cause.board, place });
  return text.startsWith(place) ? text : `${place}. ${text}`;
}

/**
 * As it starts a sentence: "Row 2, column 3".
 * @param {Words} words
 * @param {Place} place
 */
function wordPlace({ places }, { item, line, row, column }) {
  const parts = [
    item && `${places.item} ${item}`,
    line && `${places.line} ${line}`,
    row && `${places.row} ${row}`,
    column && `${line ? places.character : places.column} ${column}`,
  ];
  return parts
    .filter(Boolean)
    .join(', ')
    .replace(/^./, (letter) => letter.toUpperCase());
}
