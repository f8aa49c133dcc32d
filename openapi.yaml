# Generated from the code. To write it again: UPDATE_OPENAPI=1 cargo test --test http openapi
openapi: 3.1.0
info:
  title: Solitaire solver
  description: |
    Solves Tower, a domino patience, and peg solitaire.

    - A verdict is a 200 whose `status` is `solvable`, `unsolvable` or `unknown`. `unsolvable` has been proved. `unknown`
      means only that the budget ran out.
    - Bodies are JSON, whatever their `Content-Type`. A `null` field counts as left out. An unknown field or query
      parameter is an error.
    - A schema gives the plain form of a field. Its description has the other spellings that are read.
    - Every error is an RFC 9457 problem document, with a `code` for programs and a `detail` for people.
    - Every answer has an `X-Request-Id` header, which also stands in the server's log.
    - The budget of a search is its `time_limit_ms`, its `node_limit` and the server's memory.
    - Later releases may add fields, boards, error codes and kinds, so accept those that you do not know. Nothing is
      renamed or removed. Which winning line is picked may change between releases; a seeded deal never does.
  version: 1.2.0
servers:
- url: .
  description: Where this document is served.
paths:
  /tower/solve:
    post:
      tags:
      - tower
      summary: Solve a layout
      description: Finds a winning line, or proves that there is none. The layout may be a full deal, a game in progress, or a smaller one.
      operationId: tower_solve
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TowerSolveRequest'
            examples:
              1. A small layout:
                value:
                  columns:
                  - - - 1
                      - 0
                    - - 0
                      - 0
                    - - 2
                      - 1
                  - - - 1
                      - 1
                    - - 0
                      - 2
                    - - 2
                      - 2
              2. A game in progress, by rows:
                value:
                  rows:
                  - 0-0 .
                  - 2-1 0-2
                  - . 2-2
              3. The best of a lost game:
                value:
                  best_effort: true
                  rows:
                  - 1-0 1-1
                  - 0-0 2-0
                  - 2-1 2-2
              4. Why it is lost:
                value:
                  explain: true
                  rows:
                  - 1-0 1-1
                  - 0-0 2-0
                  - 2-1 2-2
        required: true
      responses:
        '200':
          description: The verdict.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TowerSolveAnswer'
        '400':
          $ref: '#/components/responses/BadRequest'
        '408':
          $ref: '#/components/responses/SlowRequest'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/Compressed'
        '422':
          $ref: '#/components/responses/Invalid'
        '431':
          $ref: '#/components/responses/HeadersTooLarge'
        '500':
          $ref: '#/components/responses/Internal'
        '501':
          $ref: '#/components/responses/UnknownCoding'
        '503':
          $ref: '#/components/responses/Busy'
  /tower/analyze:
    post:
      tags:
      - tower
      summary: Judge every move
      description: Gives a verdict on the layout and on each legal move, winners first.
      operationId: tower_analyze
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TowerAnalyzeRequest'
            examples:
              1. Which moves win:
                value:
                  rows:
                  - 1-0 1-1
                  - 0-0 0-2
                  - 2-1 2-2
              2. With counts:
                value:
                  count: true
                  rows:
                  - 1-0 1-1
                  - 0-0 0-2
                  - 2-1 2-2
              3. Out of budget:
                value:
                  node_limit: 1
                  rows:
                  - 1-0 1-1
                  - 0-0 0-2
                  - 2-1 2-2
        required: true
      responses:
        '200':
          description: The verdicts.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TowerAnalyzeAnswer'
        '400':
          $ref: '#/components/responses/BadRequest'
        '408':
          $ref: '#/components/responses/SlowRequest'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/Compressed'
        '422':
          $ref: '#/components/responses/Invalid'
        '431':
          $ref: '#/components/responses/HeadersTooLarge'
        '500':
          $ref: '#/components/responses/Internal'
        '501':
          $ref: '#/components/responses/UnknownCoding'
        '503':
          $ref: '#/components/responses/Busy'
  /tower/verify:
    post:
      tags:
      - tower
      summary: Check a line of moves
      description: Replays the moves and explains the first illegal one, which is an answer and not an error.
      operationId: tower_verify
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TowerVerifyRequest'
            examples:
              1. A winning line:
                value:
                  moves:
                  - pips: 1
                    tiles:
                    - column: 1
                      end: top
                      tile:
                      - 1
                      - 0
                    - column: 2
                      end: top
                      tile:
                      - 1
                      - 1
                  - pips: 0
                    tiles:
                    - column: 1
                      end: top
                      tile:
                      - 0
                      - 0
                    - column: 2
                      end: top
                      tile:
                      - 0
                      - 2
                  rows:
                  - 1-0 1-1
                  - 0-0 0-2
              2. A line with a misprint:
                value:
                  moves:
                  - pips: 1
                    tiles:
                    - column: 1
                      end: top
                      tile:
                      - 1
                      - 0
                    - column: 2
                      end: top
                      tile:
                      - 1
                      - 1
                  - pips: 0
                    tiles:
                    - column: 1
                      end: top
                      tile:
                      - 0
                      - 0
                    - column: 2
                      end: top
                      tile:
                      - 0
                      - 3
                  rows:
                  - 1-0 1-1
                  - 0-0 0-2
        required: true
      responses:
        '200':
          description: How far the line goes.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TowerVerifyAnswer'
        '400':
          $ref: '#/components/responses/BadRequest'
        '408':
          $ref: '#/components/responses/SlowRequest'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/Compressed'
        '422':
          $ref: '#/components/responses/Invalid'
        '431':
          $ref: '#/components/responses/HeadersTooLarge'
        '500':
          $ref: '#/components/responses/Internal'
        '501':
          $ref: '#/components/responses/UnknownCoding'
        '503':
          $ref: '#/components/responses/Busy'
  /tower/review:
    post:
      tags:
      - tower
      summary: Review a game
      description: Judges each move that was played, and finds the one that lost, what would have won, and why. The budgets are for the whole game. An illegal move is a 422.
      operationId: tower_review
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TowerReviewRequest'
            examples:
              1. A game with a mistake:
                value:
                  moves:
                  - pips: 1
                    tiles:
                    - column: 1
                      end: top
                      tile:
                      - 1
                      - 0
                    - column: 1
                      end: bottom
                      tile:
                      - 2
                      - 1
                  rows:
                  - 1-0 1-1
                  - 0-0 0-2
                  - 2-1 2-2
              2. A winning line:
                value:
                  moves:
                  - pips: 1
                    tiles:
                    - column: 1
                      end: top
                      tile:
                      - 1
                      - 0
                    - column: 2
                      end: top
                      tile:
                      - 1
                      - 1
                  - pips: 0
                    tiles:
                    - column: 1
                      end: top
                      tile:
                      - 0
                      - 0
                    - column: 2
                      end: top
                      tile:
                      - 0
                      - 2
                  rows:
                  - 1-0 1-1
                  - 0-0 0-2
        required: true
      responses:
        '200':
          description: The review.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TowerReviewAnswer'
        '400':
          $ref: '#/components/responses/BadRequest'
        '408':
          $ref: '#/components/responses/SlowRequest'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/Compressed'
        '422':
          $ref: '#/components/responses/Invalid'
        '431':
          $ref: '#/components/responses/HeadersTooLarge'
        '500':
          $ref: '#/components/responses/Internal'
        '501':
          $ref: '#/components/responses/UnknownCoding'
        '503':
          $ref: '#/components/responses/Busy'
  /tower/draw:
    post:
      tags:
      - tower
      summary: Draw a picture
      description: Shows the layout, or one numbered panel for each of `moves`. The whole answer of solve is a valid body. An illegal move is a 422.
      operationId: tower_draw
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TowerDrawRequest'
            examples:
              1. Step by step:
                value:
                  moves:
                  - pips: 1
                    tiles:
                    - column: 1
                      end: top
                      tile:
                      - 1
                      - 0
                    - column: 2
                      end: top
                      tile:
                      - 1
                      - 1
                  - pips: 0
                    tiles:
                    - column: 1
                      end: top
                      tile:
                      - 0
                      - 0
                    - column: 2
                      end: top
                      tile:
                      - 0
                      - 2
                  rows:
                  - 1-0 1-1
                  - 0-0 0-2
              2. The position alone:
                value:
                  rows:
                  - 1-0 1-1
                  - 0-0 0-2
                  - 2-1 2-2
        required: true
      responses:
        '200':
          description: The picture.
          content:
            image/svg+xml:
              schema:
                type: string
                contentMediaType: application/octet-stream
        '400':
          $ref: '#/components/responses/BadRequest'
        '408':
          $ref: '#/components/responses/SlowRequest'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/Compressed'
        '422':
          $ref: '#/components/responses/Invalid'
        '431':
          $ref: '#/components/responses/HeadersTooLarge'
        '500':
          $ref: '#/components/responses/Internal'
        '501':
          $ref: '#/components/responses/UnknownCoding'
        '503':
          $ref: '#/components/responses/Busy'
  /tower/deal:
    get:
      tags:
      - tower
      summary: Deal a layout
      description: Shuffles until a deal fits the query. By the game's rules, a shuffle is thrown out if five tiles of one column carry the same number. The whole answer is a valid body for the other Tower routes.
      operationId: tower_deal
      parameters:
      - name: seed
        in: query
        description: |-
          Any text of up to 128 bytes. A query with a seed gives the same deal on every platform and in every release.
          Without one, a seed is picked and returned.
        required: false
        schema:
          type: string
        example: day-359
      - name: solvable
        in: query
        description: Deals again until the layout can be won (`true`) or cannot (`false`).
        required: false
        schema:
          type: boolean
      - name: difficulty
        in: query
        description: Deals again until the layout has this difficulty, and so can be won.
        required: false
        schema:
          $ref: '#/components/schemas/Difficulty'
        example: hard
      responses:
        '200':
          description: The deal. With `seed` it may be cached for good.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TowerDealAnswer'
        '400':
          $ref: '#/components/responses/BadRequest'
        '408':
          $ref: '#/components/responses/SlowRequest'
        '431':
          $ref: '#/components/responses/HeadersTooLarge'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Busy'
  /peg/solve:
    post:
      tags:
      - peg
      summary: Solve a position
      description: Finds a winning line, or proves that there is none, on a named board or a drawn one. If the budget ends first the status is `unknown`.
      operationId: peg_solve
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PegSolveRequest'
            examples:
              1. The classic game:
                value:
                  end: '44'
                  start: '44'
              2. A drawn board:
                value:
                  board: custom
                  position:
                  - xx..
                  - ..x.
                  - '...x'
              3. A pattern to finish in:
                value:
                  goal:
                  - d4
                  - a4
                  pegs:
                  - d2
                  - d3
                  - a4
              4. The fewest chains:
                value:
                  board: triangle5
                  end: '1'
                  shortest: true
                  start: '1'
              5. A proof by pagoda:
                value:
                  board: diamond
                  end: '13'
                  notation: numbered
                  start: '7'
              6. The best of a lost game:
                value:
                  best_effort: true
                  board: triangle4
                  start: '1'
              7. Why it is lost, and the way back:
                value:
                  explain: true
                  pegs:
                  - '13'
                  - '44'
                  - '45'
                  - '55'
                  - '57'
                  rescue: true
              8. Out of budget:
                value:
                  board: square9
                  node_limit: 10
                  start: e5
        required: true
      responses:
        '200':
          description: The verdict.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PegSolveAnswer'
        '400':
          $ref: '#/components/responses/BadRequest'
        '408':
          $ref: '#/components/responses/SlowRequest'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/Compressed'
        '422':
          $ref: '#/components/responses/Invalid'
        '431':
          $ref: '#/components/responses/HeadersTooLarge'
        '500':
          $ref: '#/components/responses/Internal'
        '501':
          $ref: '#/components/responses/UnknownCoding'
        '503':
          $ref: '#/components/responses/Busy'
  /peg/analyze:
    post:
      tags:
      - peg
      summary: Judge every jump
      description: Gives a verdict on the position and on each legal jump, winners first.
      operationId: peg_analyze
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PegAnalyzeRequest'
            examples:
              1. Which jumps win:
                value:
                  figure: cross
              2. With counts:
                value:
                  board: triangle5
                  count: true
                  start: '4'
              3. Where the last peg can stand:
                value:
                  board: triangle5
                  finishes: true
                  start: '1'
              4. Which jumps keep par:
                value:
                  figure: cross
                  moving: '54'
                  shortest: true
              5. Out of budget:
                value:
                  board: square9
                  node_limit: 10
                  start: e5
        required: true
      responses:
        '200':
          description: The verdicts.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PegAnalyzeAnswer'
        '400':
          $ref: '#/components/responses/BadRequest'
        '408':
          $ref: '#/components/responses/SlowRequest'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/Compressed'
        '422':
          $ref: '#/components/responses/Invalid'
        '431':
          $ref: '#/components/responses/HeadersTooLarge'
        '500':
          $ref: '#/components/responses/Internal'
        '501':
          $ref: '#/components/responses/UnknownCoding'
        '503':
          $ref: '#/components/responses/Busy'
  /peg/verify:
    post:
      tags:
      - peg
      summary: Check a line of jumps
      description: Replays the jumps and explains the first illegal one, which is an answer and not an error.
      operationId: peg_verify
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PegVerifyRequest'
            examples:
              1. A winning line:
                value:
                  figure: cross
                  moves:
                  - from: '54'
                    over: '53'
                    to: '52'
                  - from: '34'
                    over: '44'
                    to: '54'
                  - from: '55'
                    over: '54'
                    to: '53'
                  - from: '52'
                    over: '53'
                    to: '54'
                  - from: '64'
                    over: '54'
                    to: '44'
              2. A line with a misprint:
                value:
                  moves:
                  - from: '64'
                    over: '54'
                    to: '44'
                  - from: '46'
                    over: '45'
                    to: '44'
                  start: '44'
        required: true
      responses:
        '200':
          description: How far the line goes.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PegVerifyAnswer'
        '400':
          $ref: '#/components/responses/BadRequest'
        '408':
          $ref: '#/components/responses/SlowRequest'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/Compressed'
        '422':
          $ref: '#/components/responses/Invalid'
        '431':
          $ref: '#/components/responses/HeadersTooLarge'
        '500':
          $ref: '#/components/responses/Internal'
        '501':
          $ref: '#/components/responses/UnknownCoding'
        '503':
          $ref: '#/components/responses/Busy'
  /peg/review:
    post:
      tags:
      - peg
      summary: Review a game
      description: Judges each jump that was played, and finds the one that lost, what would have won, and why. The budgets are for the whole game, and the mistake is looked for first. An illegal jump is a 422.
      operationId: peg_review
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PegReviewRequest'
            examples:
              1. A game with a mistake:
                value:
                  figure: cross
                  moves:
                  - from: '54'
                    over: '53'
                    to: '52'
                  - from: '34'
                    over: '44'
                    to: '54'
                  - from: '54'
                    over: '55'
                    to: '56'
              2. A winning line:
                value:
                  figure: cross
                  moves:
                  - from: '54'
                    over: '53'
                    to: '52'
                  - from: '34'
                    over: '44'
                    to: '54'
                  - from: '55'
                    over: '54'
                    to: '53'
                  - from: '52'
                    over: '53'
                    to: '54'
                  - from: '64'
                    over: '54'
                    to: '44'
        required: true
      responses:
        '200':
          description: The review.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PegReviewAnswer'
        '400':
          $ref: '#/components/responses/BadRequest'
        '408':
          $ref: '#/components/responses/SlowRequest'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/Compressed'
        '422':
          $ref: '#/components/responses/Invalid'
        '431':
          $ref: '#/components/responses/HeadersTooLarge'
        '500':
          $ref: '#/components/responses/Internal'
        '501':
          $ref: '#/components/responses/UnknownCoding'
        '503':
          $ref: '#/components/responses/Busy'
  /peg/draw:
    post:
      tags:
      - peg
      summary: Draw a picture
      description: Shows the position, or one numbered panel for each chain of `moves`, with an arrow. The whole answer of solve is a valid body. An illegal move is a 422.
      operationId: peg_draw
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PegDrawRequest'
            examples:
              1. Step by step:
                value:
                  figure: cross
                  moves:
                  - from: '54'
                    over: '53'
                    to: '52'
                  - from: '34'
                    over: '44'
                    to: '54'
                  - from: '55'
                    over: '54'
                    to: '53'
                  - from: '52'
                    over: '53'
                    to: '54'
                  - from: '64'
                    over: '54'
                    to: '44'
              2. The position alone:
                value:
                  figure: cross
        required: true
      responses:
        '200':
          description: The picture.
          content:
            image/svg+xml:
              schema:
                type: string
                contentMediaType: application/octet-stream
        '400':
          $ref: '#/components/responses/BadRequest'
        '408':
          $ref: '#/components/responses/SlowRequest'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/Compressed'
        '422':
          $ref: '#/components/responses/Invalid'
        '431':
          $ref: '#/components/responses/HeadersTooLarge'
        '500':
          $ref: '#/components/responses/Internal'
        '501':
          $ref: '#/components/responses/UnknownCoding'
        '503':
          $ref: '#/components/responses/Busy'
  /peg/deal:
    get:
      tags:
      - peg
      summary: Deal a puzzle
      description: Makes a position that can be played down to one peg on `end`, with a given difficulty, rating or symmetry, or one solution, if the query asks. The whole answer is a valid body for the other peg routes.
      operationId: peg_deal
      parameters:
      - name: board
        in: query
        description: A name from `GET /peg/boards`. By default `english`.
        required: false
        schema:
          $ref: '#/components/schemas/BoardName'
        example: english
      - name: shape
        in: query
        description: 'Instead of `board`: a diagram whose holes are the board, with a line for each row. Its pegs do not matter.'
        required: false
        schema:
          type: string
      - name: pegs
        in: query
        description: |-
          How many pegs the position has. By default they fill half the holes. With `difficulty` or `unique` there are at
          most 16, and by default the seed picks a number that suits.
        required: false
        schema:
          type: integer
          format: int64
          minimum: 0
      - name: difficulty
        in: query
        description: How hard the puzzle is to be, by the exact chance that random play wins. `any` takes any puzzle, and grades it.
        required: false
        schema:
          type: string
          description: A difficulty, or `any`.
          enum:
          - easy
          - medium
          - hard
          - expert
          - any
        example: hard
      - name: unique
        in: query
        description: '`true` asks for one solution: all winning lines make the same jumps, in some order. `false` asks for several.'
        required: false
        schema:
          type: boolean
      - name: symmetry
        in: query
        description: A symmetry for the position and its end hole, on a board of up to 45 holes. By default the seed picks `pegs`.
        required: false
        schema:
          type: string
          description: '`mirror`: left and right, as the board is seen. `turn`: some rotation. `full`: all that the board has.'
          enum:
          - mirror
          - turn
          - full
      - name: rating
        in: query
        description: |-
          A number, such as 7.5: the deal's `rating` is within 0.5 of it, and by default the seed picks a number of pegs
          that suits. `any` rates without filtering.
        required: false
        schema:
          type: string
      - name: end
        in: query
        description: The hole of the last peg, such as `d4`. By default the seed picks it.
        required: false
        schema:
          type: string
      - name: seed
        in: query
        description: |-
          Any text of up to 128 bytes. A query with a seed gives the same deal on every platform and in every release.
          Without one, a seed is picked and returned.
        required: false
        schema:
          type: string
        example: day-359
      - name: notation
        in: query
        description: How `end` is read and the answer writes holes, as in a body.
        required: false
        schema:
          $ref: '#/components/schemas/Notation'
      - name: origin
        in: query
        description: 'Where `numbered`, `xy` and `matrix` start counting: 1, the default, or 0.'
        required: false
        schema:
          $ref: '#/components/schemas/Origin'
      - name: lattice
        in: query
        description: How the holes are joined. A named board has its own lattice, but a square one may be made `diagonal`.
        required: false
        schema:
          $ref: '#/components/schemas/Lattice'
      responses:
        '200':
          description: The puzzle. With `seed` it may be cached for good.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PegDealAnswer'
        '400':
          $ref: '#/components/responses/BadRequest'
        '408':
          $ref: '#/components/responses/SlowRequest'
        '431':
          $ref: '#/components/responses/HeadersTooLarge'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Busy'
  /peg/boards:
    get:
      tags:
      - peg
      summary: List the named boards
      description: Gives each board's shape and its traditional figures.
      operationId: peg_boards
      responses:
        '200':
          description: The boards.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PegBoardsAnswer'
        '400':
          $ref: '#/components/responses/BadRequest'
        '408':
          $ref: '#/components/responses/SlowRequest'
        '431':
          $ref: '#/components/responses/HeadersTooLarge'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Busy'
  /healthz:
    get:
      tags:
      - operations
      summary: Is the process alive?
      description: Answers 200 for as long as the server runs, even while it is full or starting.
      operationId: healthz
      responses:
        '200':
          description: It is.
          content:
            text/plain:
              schema:
                type: string
              example: |
                ok
        '400':
          $ref: '#/components/responses/BadRequest'
        '408':
          $ref: '#/components/responses/SlowRequest'
        '431':
          $ref: '#/components/responses/HeadersTooLarge'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Busy'
  /readyz:
    get:
      tags:
      - operations
      summary: Is it ready for requests?
      description: |-
        Answers 503 until the English tables are built, and again once the process has been told to stop. `detail` says
        which, and gives the cause if a table could not be built. Requests that come before then are still answered.
      operationId: readyz
      responses:
        '200':
          description: It is.
          content:
            text/plain:
              schema:
                type: string
              example: |
                ready
        '400':
          $ref: '#/components/responses/BadRequest'
        '408':
          $ref: '#/components/responses/SlowRequest'
        '431':
          $ref: '#/components/responses/HeadersTooLarge'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Busy'
  /metrics:
    get:
      tags:
      - operations
      summary: Metrics for Prometheus
      description: Gives the server's counters, gauges and histograms as OpenMetrics text.
      operationId: metrics
      responses:
        '200':
          description: The metrics.
          content:
            application/openmetrics-text:
              schema:
                type: string
                contentMediaType: application/octet-stream
        '400':
          $ref: '#/components/responses/BadRequest'
        '408':
          $ref: '#/components/responses/SlowRequest'
        '431':
          $ref: '#/components/responses/HeadersTooLarge'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Busy'
components:
  schemas:
    BoardName:
      type: string
      description: A name from `GET /peg/boards`, or `custom`. The examples are all of today's.
      examples:
      - english
      - british
      - french
      - european
      - asymmetric
      - diamond
      - wiegleb
      - german
      - square6
      - square8
      - square9
      - triangle5
      - triangle
      - triangle6
      - triangle7
      - triangle8
      - triangle4
      - triangle9
      - triangle10
      - hexagon4
      - hexagon5
      - rhombus6
      - cross39
      - custom
    ColumnEnd:
      type: string
      description: An end of a column.
      enum:
      - top
      - bottom
    Cost:
      type: object
      description: What a verdict took, and what cut it short.
      required:
      - elapsed_ms
      - nodes
      properties:
        limit:
          type: string
          description: |-
            Present if a budget cut anything in the answer short: a verdict, a count, an explanation, or the proof that
            a line is optimal. It is `time_limit`, `node_limit`, `memory_limit` or `shutdown`. Later releases may add
            kinds.
        elapsed_ms:
          type: number
          format: double
          description: Time spent solving. Time spent in the queue is left out.
        nodes:
          type: integer
          format: int64
          description: Positions visited.
          minimum: 0
    Counts:
      type: object
      description: How many ways there are to win. Present if the request set `count`.
      properties:
        solutions:
          type:
          - string
          - 'null'
          description: Winning sequences of moves, in decimal. `null` if the budget ended first, or the count needs over 128 bits.
          pattern: ^[0-9]+$
        win_chance:
          type:
          - number
          - 'null'
          format: double
          description: The chance that uniformly random play wins. `null` if the budget ended first.
    DiagramInput:
      type: array
      items:
        type: string
      description: 'The rows of a drawn board. Write `x` for a peg, `.` for an empty hole and a space for no hole. Many other symbols are understood. Titles, frames and labels are skipped, with a warning. Also read: one string with a line for each row, a matrix of cells, and a game ID of Simon Tatham''s Pegs.'
      examples:
      - - '  ...'
        - '  .x.'
        - ..xxx..
        - '...x...'
        - '...x...'
        - '  ...'
        - '  ...'
    Difficulty:
      type: string
      description: 'By the chance that random play wins: `easy` from 0.1, `medium` from 0.02, `hard` from 0.002, `expert` below.'
      enum:
      - easy
      - medium
      - hard
      - expert
    ErrorCause:
      type: object
      description: |-
        Why the input was refused: a stable `kind`, and the values that its sentence mentions. For a kind that a later release has added, show the sentence. A piece of the input is cut off with `…` after 40 characters, and is the user's own text, so show it as text.

        - **malformed_http**: What arrived is not a whole HTTP/1.1 request.
        - **not_utf8** `byte`: The body is not UTF-8 from this `byte`, counted from 1.
        - **query_not_utf8**: The query is not percent-encoded UTF-8.
        - **empty_request**: The body is empty.
        - **invalid_json**: The body stops being JSON at the place.
        - **not_an_object**: The body is JSON, but not an object.
        - **unknown_field** `name` `nearest` `known` `routes`: No field has this `name`. `nearest` is a `known` one that it resembles, if any. `routes` do take it.
        - **unknown_parameter** `name` `nearest` `known` `routes`: No query parameter has this `name`. `nearest` is a `known` one that it resembles, if any. `routes` do take it.
        - **unexpected_query** `name`: A route that takes a body was sent the query parameter `name`.
        - **repeated_field** `field`: `field` is given twice.
        - **wrong_type** `field` `expected` `given`: What is `given` for `field` is not of the `expected` type.
        - **unknown_choice** `field` `given` `choices`: What is `given` for `field` is none of its `choices`.
        - **missing_fields** `within` `fields`: An object `within` `symbols`, `moves` or `tiles` needs all of these `fields`.
        - **conflicting_fields** `fields` `choices`: Both `fields` are given, and just one of the `choices` may be.
        - **no_position** `choices`: None of the fields that give a position is there. They are the `choices`.
        - **several_positions** `count`: The text holds this `count` of diagrams or layouts. The places are the lines on which they start.
        - **two_readings** `positions`: The text could be either of these `positions`, each with a slash between its rows. They differ in what is taken for a label, a rule or a title.
        - **no_moves**: There are no `moves` to verify.
        - **illegal_move** `number`: The move of this `number`, from 1, cannot be played, and so cannot be drawn.
        - **time_limit_too_long** `asked` `most`: The time limit `asked` for is above the `most` that is allowed, in milliseconds.
        - **seed_too_long** `bytes` `most`: The seed has this many `bytes`, which is above the `most`.
        - **pegs_out_of_range** `board` `pegs` `most`: A deal on `board` has from 1 to `most` pegs, and `pegs` were asked for.
        - **too_many_pegs_to_grade** `pegs` `most`: A graded deal has at `most` so many pegs, and `pegs` were asked for.
        - **no_graded_deal_found** `board`: A fixed number of tries found no deal on `board` with the `difficulty` and `unique` of the query.
        - **deal_needs_named_board**: A deal was asked for on a custom board, with no `shape`.
        - **no_deal_found** `board`: A fixed number of tries found no deal on `board` that meets the query.
        - **unsolvable_with_difficulty**: A deal was to be unsolvable and also to have a difficulty.
        - **not_a_rating** `given`: This is neither a number nor `any`. A range, such as `3..13`, needs the command line's `--deals`.
        - **too_large_for_symmetry** `holes` `most`: A symmetric deal needs a board of at `most` so many holes, and this one has more `holes`.
        - **no_symmetric_end** `board` `symmetry` `ends`: The end hole must have the `symmetry`, as only these `ends` do. There may be none.
        - **no_level_found** `board`: A fixed number of tries found no deal with the symmetry or the rating.
        - **not_a_hole** `given`: What is `given` is not the name of a hole.
        - **foreign_letters** `given`: What is `given` for a hole has letters that are not Latin.
        - **no_such_hole** `hole` `notation` `first` `last`: The board has no such `hole`. In its `notation`, the holes run from `first` at the top to `last` at the bottom.
        - **incomplete_hole** `given` `notation` `first` `last`: The number `given` is not a whole hole in `notation`, where the holes run from `first` to `last`.
        - **repeated_hole** `hole`: A list has this `hole` twice.
        - **no_moving_peg** `hole`: `moving` names this `hole`, which holds no peg.
        - **several_holes** `field` `count`: `field`, which is `start`, `end` or `moving`, takes one hole, and was given a list of this `count`.
        - **no_holes**: A list of holes is empty.
        - **ambiguous_pair** `given`: What is `given` could be two numbered holes, or one row and column.
        - **not_a_jump** `given`: What is `given` is not one jump.
        - **lone_hole** `given`: What is `given` is one hole, where a jump needs two.
        - **unfinished_jump**: The moves end with a dash or an arrow.
        - **backward_arrow** `given`: The arrow that starts what is `given` points backwards.
        - **custom_needs_diagram**: The board is custom, and there is no diagram.
        - **wrong_lattice** `board` `lattice`: The named `board` has this `lattice`, and cannot have the one that was asked for.
        - **no_figures** `board`: A figure was named, and this `board`, which may be `custom`, has none.
        - **goal_on_another_board**: The goal is drawn on another board than the position.
        - **wrong_game_id_length** `columns` `rows` `cells`: A game ID of Simon Tatham's Pegs gives these `columns` and `rows`, but has another number of `cells`.
        - **game_seed**: A game ID of Simon Tatham's Pegs gives a random seed, and not the board.
        - **empty_diagram**: The diagram has no symbol.
        - **no_pegs**: The position has no peg.
        - **all_off_board**: Every cell of the diagram is off the board.
        - **diagram_too_large** `most_holes` `most_side`: The diagram has far more cells than `most_holes` holes within `most_side` rows and columns.
        - **too_many_holes** `holes` `most`: The diagram has this many `holes`, which is above the `most`.
        - **board_too_large** `rows` `columns` `most`: The diagram spans these `rows` and `columns`, and `most` of each are allowed.
        - **mixed_rows** `given`: The rows are not all strings or all arrays. This one is `given`.
        - **not_a_cell** `given`: What is `given` cannot be a cell of a matrix.
        - **not_one_symbol** `given`: What is `given` in one cell of a table is several symbols.
        - **unclear_indent**: A row of a table is indented, so the columns of its cells are unclear.
        - **tab_indent**: A row is indented with a tab, whose width is unknown.
        - **uneven_spacing**: The cells are spread out, but not evenly.
        - **blank_symbol** `field`: The symbol named for this `field` of `symbols`, `peg` or `hole`, is blank.
        - **repeated_symbol** `symbol`: `symbols` gives this `symbol` two meanings.
        - **unknown_symbol** `symbol` `peg` `hole`: This `symbol` is neither the `peg` nor the `hole` that `symbols` names.
        - **third_symbol** `symbol`: This `symbol` is a third one on the board.
        - **fourth_symbol** `symbol`: This `symbol` is a fourth one in the diagram.
        - **ambiguous_off** `symbol`: There are three symbols, and it is unclear which is off the board. This `symbol` is the rarest.
        - **ambiguous_peg** `symbols`: Either of the two `symbols` could be the peg.
        - **ambiguous_only_symbol** `symbol`: The only `symbol` on the board could be a peg or an empty hole.
        - **wrong_row_count** `board` `rows` `expected`: The diagram has this many `rows`, and the named `board` has the `expected` number.
        - **wrong_row_length** `board` `holes` `expected`: A row has this many `holes`, and on the named `board` it has the `expected` number.
        - **peg_outside_board** `board`: A peg stands outside the named `board`.
        - **missing_hole** `board`: The named `board` has a hole where the diagram has none.
        - **wrong_shape** `board`: The diagram does not have the shape of the named `board`.
        - **not_a_tile** `given`: What is `given` is not a tile.
        - **half_tile** `given`: What is `given` is one half of a tile.
        - **date_for_tile** `given`: What is `given` for a tile looks like a date or a time, as a spreadsheet makes of one.
        - **too_many_pips** `tile` `most`: A half of this `tile` has more than the `most` pips.
        - **repeated_tile** `tile` `written` `missing`: This `tile` stands in both places, the way up that it is `written` in each. In a layout of 28, `missing` has the tiles that are not there.
        - **empty_layout**: The layout has no line.
        - **not_a_line** `given`: What is `given` for a row or a column is neither an array nor a string.
        - **line_break_in_line**: One row or column of an array has a line break in it.
        - **layout_on_one_line** `tiles`: All these `tiles` are on one line, with semicolons where line breaks were meant.
        - **wrong_way_round** `give_as` `columns` `most_columns` `most_rows`: The layout has this many `columns`, where `most_columns` of `most_rows` tiles are allowed. It would fit as the field `give_as`, `rows` or `columns`.
        - **too_many_columns** `columns` `most`: There are this many `columns`, which is above the `most`.
        - **too_many_rows** `rows` `most`: There are this many `rows` of tiles, which is above the `most`.
        - **row_too_long** `cells` `most`: A row has this many `cells`, which is above the `most`.
        - **column_too_tall** `tiles` `most`: A column has this many `tiles`, which is above the `most`.
        - **ragged_row** `cells` `expected`: A row stops after this many `cells`, and others have the `expected` number.
        - **misaligned_row**: A row does not line up with the first, as if blanks stood for removed tiles.
        - **gap_in_column**: A tile is missing from the inside of a column.
        - **not_a_move** `given`: What is `given` is not one move of two tiles.
        - **wrong_tile_count** `number` `first` `tiles`: The move of this `number`, which starts with the tile `first`, has this many `tiles` and not two.
      required:
      - kind
      properties:
        kind:
          type: string
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
        byte:
          type: integer
          format: int64
        name:
          type: string
        nearest:
          type:
          - string
          - 'null'
        known:
          type: array
          items:
            type: string
        routes:
          type: array
          items:
            type: string
        field:
          type: string
        expected:
          description: Its type depends on the kind.
        given:
          type: string
        choices:
          type: array
          items:
            type: string
        within:
          type: string
        fields:
          type: array
          items:
            type: string
        count:
          type: integer
          format: int64
        positions:
          type: array
          items:
            type: string
        number:
          type: integer
          format: int64
        asked:
          type: integer
          format: int64
        most:
          type: integer
          format: int64
        bytes:
          type: integer
          format: int64
        board:
          type: string
        pegs:
          type: integer
          format: int64
        holes:
          type: integer
          format: int64
        symmetry:
          type: string
        ends:
          type: array
          items:
            type: string
        hole:
          type: string
        notation:
          type: string
        first:
          description: Its type depends on the kind.
        last:
          type: string
        lattice:
          type: string
        columns:
          type: integer
          format: int64
        rows:
          type: integer
          format: int64
        cells:
          type: integer
          format: int64
        most_holes:
          type: integer
          format: int64
        most_side:
          type: integer
          format: int64
        symbol:
          type: string
        peg:
          type: string
        symbols:
          type: array
          items:
            type: string
        tile:
          $ref: '#/components/schemas/Tile'
        written:
          type: array
          items:
            $ref: '#/components/schemas/Tile'
        missing:
          type: array
          items:
            $ref: '#/components/schemas/Tile'
        tiles:
          type: integer
          format: int64
        give_as:
          type: string
        most_columns:
          type: integer
          format: int64
        most_rows:
          type: integer
          format: int64
    Explanation:
      type: object
      description: Why a position is lost, in the game's own terms.
      required:
      - kind
      - detail
      - left
      properties:
        kind:
          type: string
          description: |-
            The first of these that holds, as far as the budget shows: `no_move`, `odd_group`, `position_class`, `stuck`,
            `pagoda` and `exhausted`. Later releases may add kinds.
        detail:
          type: string
          description: The same for a person.
        tiles:
          type: array
          items:
            $ref: '#/components/schemas/Tile'
          description: |-
            With `odd_group`, an odd number of tiles that share no number with the others. With `stuck`, all the tiles that
            no line of play removes.
        holes:
          type: array
          items:
            type: string
          description: With `stuck`, pegs that can never jump or be jumped, and that no finish allows to stay.
        ends:
          type: array
          items:
            type: string
          description: With `position_class`, as in a `reason`.
        weights:
          type: object
          description: With `pagoda`, as in a `reason`.
          additionalProperties:
            type: integer
            format: int64
          propertyNames:
            type: string
        left:
          type:
          - integer
          - 'null'
          format: int32
          description: The fewest pieces that any play leaves. `null` if the budget ended first, and with `goal` or `reach`.
          minimum: 0
    FigureName:
      type: string
      description: The name of one of the board's `figures` in `GET /peg/boards`. The examples are all of today's.
      examples:
      - arrow
      - cross
      - diamond
      - fireplace
      - plus
      - pyramid
    GoalInput:
      type: array
      items:
        type: string
      description: 'Holes, or the rows of a diagram of the same board. Also read: every form that `pegs` or `position` takes, and a figure''s name from `GET /peg/boards`.'
      examples:
      - - '44'
        - '45'
    HoleInput:
      type: string
      description: 'A hole. `d4` is always algebraic. `4,4` is the row from the bottom and the column from the left, unless `notation` is `xy` or `matrix`. `44` is read in `notation`. Also read: a number, and a pair such as `[4, 4]`.'
      examples:
      - '44'
    HolesInput:
      type: array
      items:
        $ref: '#/components/schemas/HoleInput'
      description: 'Holes. Also read: one string of holes, with spaces or commas between.'
    IllegalMove:
      type: object
      description: The first move that breaks the rules.
      required:
      - move
      - detail
      properties:
        move:
          type: integer
          description: Its place in the line, from 1.
          minimum: 0
        detail:
          type: string
          description: Why it cannot be played.
        legal_as:
          type: array
          items:
            $ref: '#/components/schemas/PegNumbering'
          description: In peg solitaire, each other way to read the holes in which the whole line is legal.
    Lattice:
      type: string
      description: 'How holes are joined. `square`: along rows and columns. `diagonal`: along both diagonals too. `triangular`: along rows, columns and the diagonal that runs down and to the right, so a triangle is drawn left-aligned.'
      enum:
      - square
      - triangular
      - diagonal
    LayoutInput:
      type: array
      items:
        type: array
        items:
          $ref: '#/components/schemas/Tile'
      description: 'Columns of tiles, as in an answer. Also read: a tile as text (`"6-3"`, or with `:`, `|`, `/` or nothing between), a column as one string of tiles, and the whole as one string of lines. `.` or `null` is a removed tile.'
    MoveOutcome:
      type: object
      description: The verdict on the position after a move.
      required:
      - status
      properties:
        status:
          $ref: '#/components/schemas/Status'
          description: Whether the game can still be won.
        reason:
          $ref: '#/components/schemas/MoveReason'
          description: Present unless the status is `solvable`.
    MoveReason:
      type: object
      description: Why the status after a move is not `solvable`.
      required:
      - kind
      properties:
        kind:
          type: string
          description: One of the kinds of a position's reason.
        detail:
          type: string
          description: With `unknown`, one sentence for a person.
    Notation:
      type: string
      description: 'How holes are named. `rowcol` (`57`): the row from the bottom, then the column from the left. `algebraic` (`g3`): the column''s letter, then the row from the top. `numbered` (`13`): in reading order. `xy` (`7,3`): the column, then the row, from the top left. `matrix` (`3,7`): the row, then the column, from the top left.'
      enum:
      - rowcol
      - algebraic
      - numbered
      - xy
      - matrix
    Origin:
      type: integer
      description: The number from which `numbered`, `xy` and `matrix` count.
      maximum: 1
      minimum: 0
    Outcome:
      type: object
      description: A verdict.
      required:
      - status
      properties:
        status:
          $ref: '#/components/schemas/Status'
          description: Whether the position can be won.
        reason:
          $ref: '#/components/schemas/Reason'
          description: Present unless the status is `solvable`.
    PegAnalyzeAnswer:
      allOf:
      - $ref: '#/components/schemas/Outcome'
        description: The verdict.
      - $ref: '#/components/schemas/PegEcho'
        description: The problem as it was understood.
      - $ref: '#/components/schemas/Counts'
        description: The counts, if the request asked for them.
      - $ref: '#/components/schemas/Cost'
        description: What it took.
      - type: object
        required:
        - options
        properties:
          rating:
            type:
            - number
            - 'null'
            format: double
            description: |-
              With `rating`, if the status is `solvable`: one more means about twice the effort for simulated players, and the
              cross rates about 3. It was not measured on people. `null` if the budget ended first.
          options:
            type: array
            items:
              $ref: '#/components/schemas/PegOption'
            description: 'Every legal jump: winners, then unknown ones, then losers.'
          finishes:
            type: array
            items:
              $ref: '#/components/schemas/PegFinish'
            description: |-
              With `finishes`: a verdict for each hole that a parity argument, the position's class, leaves open for the last
              peg. No other hole can be reached.
          explanation:
            $ref: '#/components/schemas/Explanation'
            description: With `explain`, if the status is `unsolvable`.
      description: A verdict on a peg position and on each of its jumps. Later releases may add fields.
      examples:
      - board: english
        elapsed_ms: 0.001
        end: '44'
        lattice: square
        nodes: 2
        notation: rowcol
        options:
        - move:
            from: '64'
            over: '54'
            to: '44'
          status: solvable
        - move:
            from: '54'
            over: '64'
            to: '74'
          reason:
            kind: table
          status: unsolvable
        position:
        - '  ...'
        - '  .x.'
        - '...x...'
        - '.......'
        - '.......'
        - '  ...'
        - '  ...'
        status: solvable
    PegAnalyzeRequest:
      type: object
      description: A peg position whose jumps are to be judged.
      properties:
        board:
          anyOf:
          - $ref: '#/components/schemas/BoardName'
          - type: 'null'
          description: |-
            A name from `GET /peg/boards`, or `custom` to take `position` exactly as it is drawn. By default the board
            that `position` shows, or else `english`.
        start:
          anyOf:
          - $ref: '#/components/schemas/HoleInput'
          - type: 'null'
          description: The one empty hole of a full board. Give just one of `start`, `pegs`, `position`, `empty` and `figure`.
        pegs:
          anyOf:
          - $ref: '#/components/schemas/HolesInput'
          - type: 'null'
          description: The holes that hold a peg.
        position:
          anyOf:
          - $ref: '#/components/schemas/DiagramInput'
          - type: 'null'
          description: A diagram of a named board, or of any other with up to 128 holes within 64 rows and 64 columns.
        empty:
          anyOf:
          - $ref: '#/components/schemas/HolesInput'
          - type: 'null'
          description: The holes that hold no peg.
        figure:
          anyOf:
          - $ref: '#/components/schemas/FigureName'
          - type: 'null'
          description: A traditional position, by its name in `GET /peg/boards`. `end` then defaults to the centre.
        end:
          anyOf:
          - $ref: '#/components/schemas/HoleInput'
          - type: 'null'
          description: Where the last peg must stand. `any`, the default, allows every hole.
        goal:
          anyOf:
          - $ref: '#/components/schemas/GoalInput'
          - type: 'null'
          description: 'Instead of `end`: the holes that hold a peg at the finish.'
        reach:
          anyOf:
          - $ref: '#/components/schemas/HolesInput'
          - type: 'null'
          description: 'Instead of `end` or `goal`: the game is won as soon as each of these holes holds a peg, whatever else is left.'
        notation:
          anyOf:
          - $ref: '#/components/schemas/Notation'
          - type: 'null'
          description: |-
            How bare numbers are read and holes are written. By default `numbered` on triangular boards and `rowcol` on the
            rest, but if all of a request's holes are algebraic, so are the answer's.
        origin:
          anyOf:
          - $ref: '#/components/schemas/Origin'
          - type: 'null'
          description: 'Where `numbered`, `xy` and `matrix` start counting: 1, the default, or 0.'
        lattice:
          anyOf:
          - $ref: '#/components/schemas/Lattice'
          - type: 'null'
          description: How the holes are joined. A named board has its own lattice, but a square one may be made `diagonal`.
        symbols:
          anyOf:
          - $ref: '#/components/schemas/SymbolsInput'
          - type: 'null'
          description: What the symbols of `position` stand for, where that would be in doubt.
        seed:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        difficulty:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        win_chance:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        unique:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        rating:
          description: '`true` adds `rating` to a position that can be won. A number, as in a deal''s answer, is ignored.'
        count:
          type:
          - boolean
          - 'null'
          description: Adds `solutions` and `win_chance` to the position and to each option.
        finishes:
          type:
          - boolean
          - 'null'
          description: |-
            Adds `finishes`: where the last peg can stand, whatever `end` is. Up to half of the budget goes to this
            before the options are judged.
        shortest:
          type:
          - boolean
          - 'null'
          description: Adds `chains` and `optimal` to each winning option. Half of the budget is held back for this.
        moving:
          anyOf:
          - $ref: '#/components/schemas/HoleInput'
          - type: 'null'
          description: 'With `shortest`: the hole of the peg that has just jumped. Going on with it begins no new chain.'
        explain:
          type:
          - boolean
          - 'null'
          description: 'If the position is lost, adds `explanation`: the simplest reason why, in the game''s own terms.'
        time_limit_ms:
          type:
          - integer
          - 'null'
          description: |-
            How long the answer may take, counted from the request's arrival. 5000 by default; at most the server's maximum,
            which is 30000 unless its operator chose another.
          minimum: 0
        node_limit:
          type:
          - integer
          - 'null'
          description: The most positions to visit. Unlike time, this budget repeats exactly.
          minimum: 0
        valid:
          description: Ignored. It lets another route's whole answer be sent as the body.
        won:
          description: Ignored. It lets another route's whole answer be sent as the body.
        played:
          description: Ignored. It lets another route's whole answer be sent as the body.
        left:
          description: Ignored. It lets another route's whole answer be sent as the body.
        chains:
          description: Ignored. It lets another route's whole answer be sent as the body.
        error:
          description: Ignored. It lets another route's whole answer be sent as the body.
        warnings:
          description: Ignored. It lets another route's whole answer be sent as the body.
        warning_causes:
          description: Ignored. It lets another route's whole answer be sent as the body.
      additionalProperties: false
      examples:
      - figure: cross
    PegBest:
      type: object
      description: The line found that leaves the fewest pegs.
      required:
      - left
      - moves
      - text
      - optimal
      properties:
        left:
          type: integer
          format: int32
          description: How many pegs are left after it.
          minimum: 0
        moves:
          type: array
          items:
            $ref: '#/components/schemas/PegMove'
          description: The line.
        text:
          type: string
          description: The same line as text.
        optimal:
          type: boolean
          description: Whether it is proved that no line leaves fewer.
    PegBoard:
      type: object
      description: A named board.
      required:
      - name
      - holes
      - lattice
      - position
      - figures
      properties:
        name:
          type: string
          description: What to send as `board`.
        holes:
          type: integer
          description: How many holes it has.
          minimum: 0
        lattice:
          $ref: '#/components/schemas/Lattice'
          description: How its holes are joined.
        position:
          type: array
          items:
            type: string
          description: The board with a peg in every hole.
        figures:
          type: object
          description: Traditional positions by name, each to be played to one peg in the centre.
          additionalProperties:
            type: array
            items:
              type: string
          propertyNames:
            type: string
      examples:
      - figures: {}
        holes: 15
        lattice: triangular
        name: triangle5
        position:
        - x
        - xx
        - xxx
        - xxxx
        - xxxxx
    PegBoardsAnswer:
      type: object
      description: The named boards. Later releases may add boards and fields.
      required:
      - boards
      properties:
        boards:
          type: array
          items:
            $ref: '#/components/schemas/PegBoard'
          description: The English board comes first.
    PegDealAnswer:
      allOf:
      - $ref: '#/components/schemas/Warnings'
        description: How `shape` was read, wherever it could have been meant another way.
      - type: object
        required:
        - seed
        - board
        - notation
        - position
        - end
        properties:
          seed:
            type: string
            description: Gives this deal again, with the same other parameters.
          board:
            type: string
            description: The board's name, or `custom`. Later releases may add boards.
          lattice:
            $ref: '#/components/schemas/Lattice'
            description: How the holes are joined. Present if that is `diagonal`, or the board is `custom`.
          notation:
            $ref: '#/components/schemas/Notation'
            description: How `end` is written.
          origin:
            $ref: '#/components/schemas/Origin'
            description: Present if the notation counts from 0.
          position:
            type: array
            items:
              type: string
            description: 'Rows from the top: `x` is a peg, `.` an empty hole, a space no hole.'
          end:
            type: string
            description: The hole of the last peg.
          difficulty:
            $ref: '#/components/schemas/Difficulty'
            description: How hard it is, by `win_chance`. Present if the query has `difficulty` or `unique`.
          win_chance:
            type: number
            format: double
            description: 'With `difficulty`: the exact chance that uniformly random play wins.'
          unique:
            type: boolean
            description: 'With `difficulty`: whether all winning lines make the same jumps, and differ only in their order.'
          rating:
            type: number
            format: double
            description: 'If the query has `rating`: one more means about twice the effort for simulated players.'
      description: |-
        A position that can be played down to `end`. It is a valid body for the peg POST routes. Later releases may add
        fields.
      examples:
      - board: triangle5
        end: '3'
        notation: numbered
        position:
        - .
        - .x
        - ..x
        - .xx.
        - xx.x.
        seed: '7'
    PegDrawRequest:
      type: object
      description: A peg position to draw, and perhaps jumps to show on it.
      properties:
        board:
          anyOf:
          - $ref: '#/components/schemas/BoardName'
          - type: 'null'
          description: |-
            A name from `GET /peg/boards`, or `custom` to take `position` exactly as it is drawn. By default the board
            that `position` shows, or else `english`.
        start:
          anyOf:
          - $ref: '#/components/schemas/HoleInput'
          - type: 'null'
          description: The one empty hole of a full board. Give just one of `start`, `pegs`, `position`, `empty` and `figure`.
        pegs:
          anyOf:
          - $ref: '#/components/schemas/HolesInput'
          - type: 'null'
          description: The holes that hold a peg.
        position:
          anyOf:
          - $ref: '#/components/schemas/DiagramInput'
          - type: 'null'
          description: A diagram of a named board, or of any other with up to 128 holes within 64 rows and 64 columns.
        empty:
          anyOf:
          - $ref: '#/components/schemas/HolesInput'
          - type: 'null'
          description: The holes that hold no peg.
        figure:
          anyOf:
          - $ref: '#/components/schemas/FigureName'
          - type: 'null'
          description: A traditional position, by its name in `GET /peg/boards`. `end` then defaults to the centre.
        end:
          anyOf:
          - $ref: '#/components/schemas/HoleInput'
          - type: 'null'
          description: Where the last peg must stand. `any`, the default, allows every hole.
        goal:
          anyOf:
          - $ref: '#/components/schemas/GoalInput'
          - type: 'null'
          description: 'Instead of `end`: the holes that hold a peg at the finish.'
        reach:
          anyOf:
          - $ref: '#/components/schemas/HolesInput'
          - type: 'null'
          description: 'Instead of `end` or `goal`: the game is won as soon as each of these holes holds a peg, whatever else is left.'
        notation:
          anyOf:
          - $ref: '#/components/schemas/Notation'
          - type: 'null'
          description: |-
            How bare numbers are read and holes are written. By default `numbered` on triangular boards and `rowcol` on the
            rest, but if all of a request's holes are algebraic, so are the answer's.
        origin:
          anyOf:
          - $ref: '#/components/schemas/Origin'
          - type: 'null'
          description: 'Where `numbered`, `xy` and `matrix` start counting: 1, the default, or 0.'
        lattice:
          anyOf:
          - $ref: '#/components/schemas/Lattice'
          - type: 'null'
          description: How the holes are joined. A named board has its own lattice, but a square one may be made `diagonal`.
        symbols:
          anyOf:
          - $ref: '#/components/schemas/SymbolsInput'
          - type: 'null'
          description: What the symbols of `position` stand for, where that would be in doubt.
        seed:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        difficulty:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        win_chance:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        unique:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        rating:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        moves:
          anyOf:
          - $ref: '#/components/schemas/PegMovesInput'
          - type: 'null'
          description: A line to show, with a panel for each chain. Without it, the picture is of the position.
        status:
          description: Ignored. It lets another route's whole answer be sent as the body.
        reason:
          description: Ignored. It lets another route's whole answer be sent as the body.
        text:
          description: Ignored. It lets another route's whole answer be sent as the body.
        chains:
          description: Ignored. It lets another route's whole answer be sent as the body.
        optimal:
          description: Ignored. It lets another route's whole answer be sent as the body.
        lower_bound:
          description: Ignored. It lets another route's whole answer be sent as the body.
        best:
          description: Ignored. It lets another route's whole answer be sent as the body.
        explanation:
          description: Ignored. It lets another route's whole answer be sent as the body.
        rescue:
          description: Ignored. It lets another route's whole answer be sent as the body.
        certificate:
          description: Ignored. It lets another route's whole answer be sent as the body.
        limit:
          description: Ignored. It lets another route's whole answer be sent as the body.
        elapsed_ms:
          description: Ignored. It lets another route's whole answer be sent as the body.
        nodes:
          description: Ignored. It lets another route's whole answer be sent as the body.
        warnings:
          description: Ignored. It lets another route's whole answer be sent as the body.
        warning_causes:
          description: Ignored. It lets another route's whole answer be sent as the body.
      additionalProperties: false
      examples:
      - figure: cross
        moves:
        - from: '54'
          over: '53'
          to: '52'
        - from: '34'
          over: '44'
          to: '54'
        - from: '55'
          over: '54'
          to: '53'
        - from: '52'
          over: '53'
          to: '54'
        - from: '64'
          over: '54'
          to: '44'
    PegEcho:
      allOf:
      - $ref: '#/components/schemas/Warnings'
        description: How the input was read, wherever it could have been meant another way.
      - type: object
        required:
        - board
        - lattice
        - notation
        - position
        properties:
          board:
            type: string
            description: The board's name, or `custom`. Later releases may add boards.
          lattice:
            $ref: '#/components/schemas/Lattice'
            description: How the holes are joined.
          notation:
            $ref: '#/components/schemas/Notation'
            description: How this answer writes holes.
          origin:
            $ref: '#/components/schemas/Origin'
            description: Present if the notation counts from 0.
          end:
            type: string
            description: The hole of the last peg, or `any`. Absent if there is a `goal` or a `reach`.
          goal:
            type: array
            items:
              type: string
            description: The holes that hold a peg at the finish, if the request gave a `goal`.
          reach:
            type: array
            items:
              type: string
            description: The holes that must all hold a peg, if the request gave them.
          position:
            type: array
            items:
              type: string
            description: 'Rows from the top: `x` is a peg, `.` an empty hole, a space no hole. Verify shows it after the legal moves.'
      description: The problem as it was understood. Sent back, these fields mean the same problem.
    PegFinish:
      type: object
      description: A hole, and whether the position can be played down to one peg on it.
      required:
      - end
      - status
      properties:
        end:
          type: string
          description: The hole of the last peg.
        status:
          $ref: '#/components/schemas/Status'
          description: The verdict.
    PegMistake:
      type: object
      description: The jump from a position that is proved solvable to one that is proved unsolvable.
      required:
      - index
      - better
      - explanation
      properties:
        index:
          type: integer
          description: Its place in the game, from 1.
          minimum: 0
        better:
          type: array
          items:
            $ref: '#/components/schemas/PegMove'
          description: The jumps that are proved to win in its place.
        explanation:
          $ref: '#/components/schemas/Explanation'
          description: Why the position after it is lost.
    PegMove:
      type: object
      description: One jump.
      required:
      - from
      - over
      - to
      properties:
        from:
          type: string
          description: Where the peg starts.
        over:
          type: string
          description: The hole whose peg is removed.
        to:
          type: string
          description: Where the peg lands.
    PegMovesInput:
      type: array
      items:
        $ref: '#/components/schemas/PegMove'
      description: 'Jumps as solve and analyze return them. Also read: a jump with no `over`, a chain as an array of holes, and text such as `"64-44 56-54 75-73-53"`, with any dash or arrow, line numbers, brackets, or a hole and a direction.'
    PegNumbering:
      type: object
      description: A way to read holes.
      required:
      - notation
      - origin
      properties:
        notation:
          type: string
          description: What to send as `notation`. Later releases may add notations.
        origin:
          $ref: '#/components/schemas/Origin'
          description: What to send as `origin`.
    PegOption:
      allOf:
      - $ref: '#/components/schemas/MoveOutcome'
        description: The verdict.
      - $ref: '#/components/schemas/Counts'
        description: The counts, if the request asked for them.
      - type: object
        required:
        - move
        properties:
          move:
            $ref: '#/components/schemas/PegMove'
            description: The move.
          chains:
            type:
            - integer
            - 'null'
            format: int32
            description: |-
              With `shortest`, if it wins: the fewest chains found that are still to begin, this jump's included. `null` if
              the budget ended before any line.
            minimum: 0
          optimal:
            type: boolean
            description: 'With `chains`: whether it is proved that no win by this jump takes fewer.'
      description: A legal jump, and the verdict on the position after it.
    PegRescue:
      type: object
      description: The fewest jumps found to take back, so that a lost position can be won. They need not be those that were played.
      required:
      - take_back
      - position
      - moves
      - optimal
      properties:
        take_back:
          type: array
          items:
            $ref: '#/components/schemas/PegMove'
          description: The jumps as they would have been played, the latest first.
        position:
          type: array
          items:
            type: string
          description: The position once they are taken back.
        moves:
          type: array
          items:
            $ref: '#/components/schemas/PegMove'
          description: A win from that position.
        optimal:
          type: boolean
          description: Whether it is proved that fewer jumps will not do.
    PegReviewAnswer:
      allOf:
      - $ref: '#/components/schemas/PegEcho'
        description: The problem as it was understood, with the starting position.
      - $ref: '#/components/schemas/Cost'
        description: What it took.
      - type: object
        required:
        - status
        - won
        - chains
        - steps
        properties:
          status:
            $ref: '#/components/schemas/Status'
            description: Whether the starting position can be won.
          explanation:
            $ref: '#/components/schemas/Explanation'
            description: Why not, if it cannot.
          won:
            type: boolean
            description: Whether the game ended won.
          chains:
            type: integer
            description: How many chains the jumps make.
            minimum: 0
          steps:
            type: array
            items:
              $ref: '#/components/schemas/PegStep'
            description: One for each jump played.
          mistake:
            $ref: '#/components/schemas/PegMistake'
            description: Absent if there is none, or if the budget ended before it was found.
      description: A played game, judged jump by jump. Later releases may add fields.
      examples:
      - board: english
        chains: 1
        elapsed_ms: 0.01
        end: '44'
        lattice: square
        mistake:
          better:
          - from: '64'
            over: '54'
            to: '44'
          explanation:
            detail: No peg can jump.
            kind: no_move
            left: 1
          index: 1
        nodes: 4
        notation: rowcol
        position:
        - '  ...'
        - '  .x.'
        - '...x...'
        - '.......'
        - '.......'
        - '  ...'
        - '  ...'
        status: solvable
        steps:
        - legal: 2
          move:
            from: '54'
            over: '64'
            to: '74'
          status: unsolvable
          winning: 1
        won: false
    PegReviewRequest:
      type: object
      description: A peg position, and the jumps that were played from it.
      properties:
        board:
          anyOf:
          - $ref: '#/components/schemas/BoardName'
          - type: 'null'
          description: |-
            A name from `GET /peg/boards`, or `custom` to take `position` exactly as it is drawn. By default the board
            that `position` shows, or else `english`.
        start:
          anyOf:
          - $ref: '#/components/schemas/HoleInput'
          - type: 'null'
          description: The one empty hole of a full board. Give just one of `start`, `pegs`, `position`, `empty` and `figure`.
        pegs:
          anyOf:
          - $ref: '#/components/schemas/HolesInput'
          - type: 'null'
          description: The holes that hold a peg.
        position:
          anyOf:
          - $ref: '#/components/schemas/DiagramInput'
          - type: 'null'
          description: A diagram of a named board, or of any other with up to 128 holes within 64 rows and 64 columns.
        empty:
          anyOf:
          - $ref: '#/components/schemas/HolesInput'
          - type: 'null'
          description: The holes that hold no peg.
        figure:
          anyOf:
          - $ref: '#/components/schemas/FigureName'
          - type: 'null'
          description: A traditional position, by its name in `GET /peg/boards`. `end` then defaults to the centre.
        end:
          anyOf:
          - $ref: '#/components/schemas/HoleInput'
          - type: 'null'
          description: Where the last peg must stand. `any`, the default, allows every hole.
        goal:
          anyOf:
          - $ref: '#/components/schemas/GoalInput'
          - type: 'null'
          description: 'Instead of `end`: the holes that hold a peg at the finish.'
        reach:
          anyOf:
          - $ref: '#/components/schemas/HolesInput'
          - type: 'null'
          description: 'Instead of `end` or `goal`: the game is won as soon as each of these holes holds a peg, whatever else is left.'
        notation:
          anyOf:
          - $ref: '#/components/schemas/Notation'
          - type: 'null'
          description: |-
            How bare numbers are read and holes are written. By default `numbered` on triangular boards and `rowcol` on the
            rest, but if all of a request's holes are algebraic, so are the answer's.
        origin:
          anyOf:
          - $ref: '#/components/schemas/Origin'
          - type: 'null'
          description: 'Where `numbered`, `xy` and `matrix` start counting: 1, the default, or 0.'
        lattice:
          anyOf:
          - $ref: '#/components/schemas/Lattice'
          - type: 'null'
          description: How the holes are joined. A named board has its own lattice, but a square one may be made `diagonal`.
        symbols:
          anyOf:
          - $ref: '#/components/schemas/SymbolsInput'
          - type: 'null'
          description: What the symbols of `position` stand for, where that would be in doubt.
        seed:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        difficulty:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        win_chance:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        unique:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        rating:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        moves:
          anyOf:
          - $ref: '#/components/schemas/PegMovesInput'
          - type: 'null'
          description: The line to replay. Required, unless the body is the whole answer of deal or solve.
        time_limit_ms:
          type:
          - integer
          - 'null'
          description: |-
            How long the answer may take, counted from the request's arrival. 5000 by default; at most the server's maximum,
            which is 30000 unless its operator chose another.
          minimum: 0
        node_limit:
          type:
          - integer
          - 'null'
          description: The most positions to visit. Unlike time, this budget repeats exactly.
          minimum: 0
        status:
          description: Ignored. It lets another route's whole answer be sent as the body.
        reason:
          description: Ignored. It lets another route's whole answer be sent as the body.
        text:
          description: Ignored. It lets another route's whole answer be sent as the body.
        chains:
          description: Ignored. It lets another route's whole answer be sent as the body.
        optimal:
          description: Ignored. It lets another route's whole answer be sent as the body.
        lower_bound:
          description: Ignored. It lets another route's whole answer be sent as the body.
        best:
          description: Ignored. It lets another route's whole answer be sent as the body.
        explanation:
          description: Ignored. It lets another route's whole answer be sent as the body.
        rescue:
          description: Ignored. It lets another route's whole answer be sent as the body.
        certificate:
          description: Ignored. It lets another route's whole answer be sent as the body.
        limit:
          description: Ignored. It lets another route's whole answer be sent as the body.
        elapsed_ms:
          description: Ignored. It lets another route's whole answer be sent as the body.
        nodes:
          description: Ignored. It lets another route's whole answer be sent as the body.
        warnings:
          description: Ignored. It lets another route's whole answer be sent as the body.
        warning_causes:
          description: Ignored. It lets another route's whole answer be sent as the body.
      additionalProperties: false
      examples:
      - figure: cross
        moves:
        - from: '54'
          over: '53'
          to: '52'
        - from: '34'
          over: '44'
          to: '54'
        - from: '54'
          over: '55'
          to: '56'
    PegSolveAnswer:
      allOf:
      - $ref: '#/components/schemas/Outcome'
        description: The verdict.
      - $ref: '#/components/schemas/PegEcho'
        description: The problem as it was understood.
      - $ref: '#/components/schemas/Cost'
        description: What it took.
      - type: object
        properties:
          moves:
            type: array
            items:
              $ref: '#/components/schemas/PegMove'
            description: With `solvable`, a winning line.
          text:
            type: string
            description: 'The same line as text, in which consecutive jumps by one peg make a chain: `75-73-53`.'
          chains:
            type: integer
            description: How many chains the line begins.
            minimum: 0
          optimal:
            type: boolean
            description: 'With `shortest`: whether it is proved that no win has fewer chains.'
          lower_bound:
            type: integer
            description: 'With `shortest`: no win has fewer chains than this. It equals `chains` when `optimal` is true.'
            minimum: 0
          best:
            $ref: '#/components/schemas/PegBest'
            description: With `best_effort`, where no win was found.
          rescue:
            oneOf:
            - $ref: '#/components/schemas/PegRescue'
              description: |-
                With `rescue`, if the status is `unsolvable`. `null` if no jumps will do, as in the wrong class, or if the
                budget ended before any were found.
            - type: 'null'
          explanation:
            $ref: '#/components/schemas/Explanation'
            description: With `explain`, if the status is `unsolvable`.
          certificate:
            type:
            - string
            - 'null'
            description: |-
              With `certificate`, if the status is `unsolvable`: a text that states the problem and proves it lost. `null` if
              the budget ended first.
      description: A verdict on a peg position. Later releases may add fields.
      examples:
      - board: english
        chains: 1
        elapsed_ms: 0.001
        end: '44'
        lattice: square
        moves:
        - from: '64'
          over: '54'
          to: '44'
        nodes: 1
        notation: rowcol
        position:
        - '  ...'
        - '  .x.'
        - '...x...'
        - '.......'
        - '.......'
        - '  ...'
        - '  ...'
        status: solvable
        text: 64-44
    PegSolveRequest:
      type: object
      description: A peg position to solve.
      properties:
        board:
          anyOf:
          - $ref: '#/components/schemas/BoardName'
          - type: 'null'
          description: |-
            A name from `GET /peg/boards`, or `custom` to take `position` exactly as it is drawn. By default the board
            that `position` shows, or else `english`.
        start:
          anyOf:
          - $ref: '#/components/schemas/HoleInput'
          - type: 'null'
          description: The one empty hole of a full board. Give just one of `start`, `pegs`, `position`, `empty` and `figure`.
        pegs:
          anyOf:
          - $ref: '#/components/schemas/HolesInput'
          - type: 'null'
          description: The holes that hold a peg.
        position:
          anyOf:
          - $ref: '#/components/schemas/DiagramInput'
          - type: 'null'
          description: A diagram of a named board, or of any other with up to 128 holes within 64 rows and 64 columns.
        empty:
          anyOf:
          - $ref: '#/components/schemas/HolesInput'
          - type: 'null'
          description: The holes that hold no peg.
        figure:
          anyOf:
          - $ref: '#/components/schemas/FigureName'
          - type: 'null'
          description: A traditional position, by its name in `GET /peg/boards`. `end` then defaults to the centre.
        end:
          anyOf:
          - $ref: '#/components/schemas/HoleInput'
          - type: 'null'
          description: Where the last peg must stand. `any`, the default, allows every hole.
        goal:
          anyOf:
          - $ref: '#/components/schemas/GoalInput'
          - type: 'null'
          description: 'Instead of `end`: the holes that hold a peg at the finish.'
        reach:
          anyOf:
          - $ref: '#/components/schemas/HolesInput'
          - type: 'null'
          description: 'Instead of `end` or `goal`: the game is won as soon as each of these holes holds a peg, whatever else is left.'
        notation:
          anyOf:
          - $ref: '#/components/schemas/Notation'
          - type: 'null'
          description: |-
            How bare numbers are read and holes are written. By default `numbered` on triangular boards and `rowcol` on the
            rest, but if all of a request's holes are algebraic, so are the answer's.
        origin:
          anyOf:
          - $ref: '#/components/schemas/Origin'
          - type: 'null'
          description: 'Where `numbered`, `xy` and `matrix` start counting: 1, the default, or 0.'
        lattice:
          anyOf:
          - $ref: '#/components/schemas/Lattice'
          - type: 'null'
          description: How the holes are joined. A named board has its own lattice, but a square one may be made `diagonal`.
        symbols:
          anyOf:
          - $ref: '#/components/schemas/SymbolsInput'
          - type: 'null'
          description: What the symbols of `position` stand for, where that would be in doubt.
        seed:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        difficulty:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        win_chance:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        unique:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        rating:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        shortest:
          type:
          - boolean
          - 'null'
          description: |-
            Looks for the win with the fewest chains, and adds `optimal` and `lower_bound`. A chain is a run of jumps by one
            peg.
        moving:
          anyOf:
          - $ref: '#/components/schemas/HoleInput'
          - type: 'null'
          description: 'With `shortest`: the hole of the peg that has just jumped. Going on with it begins no new chain.'
        best_effort:
          type:
          - boolean
          - 'null'
          description: |-
            Where no win is found, adds `best`: the line that leaves the fewest pegs, wherever they stand. It cannot be
            combined with `goal` or `reach`.
        rescue:
          type:
          - boolean
          - 'null'
          description: 'If the position is lost, adds `rescue`: the fewest jumps to take back so that it can be won.'
        explain:
          type:
          - boolean
          - 'null'
          description: 'If the position is lost, adds `explanation`: the simplest reason why, in the game''s own terms.'
        certificate:
          type:
          - boolean
          - 'null'
          description: 'If the position is lost, adds `certificate`: a proof that a small separate program can check.'
        time_limit_ms:
          type:
          - integer
          - 'null'
          description: |-
            How long the answer may take, counted from the request's arrival. 5000 by default; at most the server's maximum,
            which is 30000 unless its operator chose another.
          minimum: 0
        node_limit:
          type:
          - integer
          - 'null'
          description: The most positions to visit. Unlike time, this budget repeats exactly.
          minimum: 0
        valid:
          description: Ignored. It lets another route's whole answer be sent as the body.
        won:
          description: Ignored. It lets another route's whole answer be sent as the body.
        played:
          description: Ignored. It lets another route's whole answer be sent as the body.
        left:
          description: Ignored. It lets another route's whole answer be sent as the body.
        chains:
          description: Ignored. It lets another route's whole answer be sent as the body.
        error:
          description: Ignored. It lets another route's whole answer be sent as the body.
        warnings:
          description: Ignored. It lets another route's whole answer be sent as the body.
        warning_causes:
          description: Ignored. It lets another route's whole answer be sent as the body.
      additionalProperties: false
      examples:
      - end: '44'
        start: '44'
    PegStep:
      allOf:
      - $ref: '#/components/schemas/StepOutcome'
        description: The verdict after it, and the choice before it.
      - type: object
        required:
        - move
        properties:
          move:
            $ref: '#/components/schemas/PegMove'
            description: The move.
      description: A jump that was played.
    PegVerifyAnswer:
      allOf:
      - $ref: '#/components/schemas/Replay'
        description: How far the line got.
      - $ref: '#/components/schemas/PegEcho'
        description: The problem as it was understood.
      - type: object
        required:
        - chains
        properties:
          chains:
            type: integer
            description: How many chains the legal jumps make.
            minimum: 0
      description: A line of jumps, replayed. Later releases may add fields.
      examples:
      - board: english
        chains: 1
        end: '44'
        lattice: square
        left: 31
        notation: rowcol
        played: 1
        position:
        - '  xxx'
        - '  x.x'
        - xxx.xxx
        - xxxxxxx
        - xxxxxxx
        - '  xxx'
        - '  xxx'
        valid: true
        won: false
    PegVerifyRequest:
      type: object
      description: A peg position, and jumps to replay on it.
      properties:
        board:
          anyOf:
          - $ref: '#/components/schemas/BoardName'
          - type: 'null'
          description: |-
            A name from `GET /peg/boards`, or `custom` to take `position` exactly as it is drawn. By default the board
            that `position` shows, or else `english`.
        start:
          anyOf:
          - $ref: '#/components/schemas/HoleInput'
          - type: 'null'
          description: The one empty hole of a full board. Give just one of `start`, `pegs`, `position`, `empty` and `figure`.
        pegs:
          anyOf:
          - $ref: '#/components/schemas/HolesInput'
          - type: 'null'
          description: The holes that hold a peg.
        position:
          anyOf:
          - $ref: '#/components/schemas/DiagramInput'
          - type: 'null'
          description: A diagram of a named board, or of any other with up to 128 holes within 64 rows and 64 columns.
        empty:
          anyOf:
          - $ref: '#/components/schemas/HolesInput'
          - type: 'null'
          description: The holes that hold no peg.
        figure:
          anyOf:
          - $ref: '#/components/schemas/FigureName'
          - type: 'null'
          description: A traditional position, by its name in `GET /peg/boards`. `end` then defaults to the centre.
        end:
          anyOf:
          - $ref: '#/components/schemas/HoleInput'
          - type: 'null'
          description: Where the last peg must stand. `any`, the default, allows every hole.
        goal:
          anyOf:
          - $ref: '#/components/schemas/GoalInput'
          - type: 'null'
          description: 'Instead of `end`: the holes that hold a peg at the finish.'
        reach:
          anyOf:
          - $ref: '#/components/schemas/HolesInput'
          - type: 'null'
          description: 'Instead of `end` or `goal`: the game is won as soon as each of these holes holds a peg, whatever else is left.'
        notation:
          anyOf:
          - $ref: '#/components/schemas/Notation'
          - type: 'null'
          description: |-
            How bare numbers are read and holes are written. By default `numbered` on triangular boards and `rowcol` on the
            rest, but if all of a request's holes are algebraic, so are the answer's.
        origin:
          anyOf:
          - $ref: '#/components/schemas/Origin'
          - type: 'null'
          description: 'Where `numbered`, `xy` and `matrix` start counting: 1, the default, or 0.'
        lattice:
          anyOf:
          - $ref: '#/components/schemas/Lattice'
          - type: 'null'
          description: How the holes are joined. A named board has its own lattice, but a square one may be made `diagonal`.
        symbols:
          anyOf:
          - $ref: '#/components/schemas/SymbolsInput'
          - type: 'null'
          description: What the symbols of `position` stand for, where that would be in doubt.
        seed:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        difficulty:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        win_chance:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        unique:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        rating:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        moves:
          anyOf:
          - $ref: '#/components/schemas/PegMovesInput'
          - type: 'null'
          description: The line to replay. Required, unless the body is the whole answer of deal or solve.
        status:
          description: Ignored. It lets another route's whole answer be sent as the body.
        reason:
          description: Ignored. It lets another route's whole answer be sent as the body.
        text:
          description: Ignored. It lets another route's whole answer be sent as the body.
        chains:
          description: Ignored. It lets another route's whole answer be sent as the body.
        optimal:
          description: Ignored. It lets another route's whole answer be sent as the body.
        lower_bound:
          description: Ignored. It lets another route's whole answer be sent as the body.
        best:
          description: Ignored. It lets another route's whole answer be sent as the body.
        explanation:
          description: Ignored. It lets another route's whole answer be sent as the body.
        rescue:
          description: Ignored. It lets another route's whole answer be sent as the body.
        certificate:
          description: Ignored. It lets another route's whole answer be sent as the body.
        limit:
          description: Ignored. It lets another route's whole answer be sent as the body.
        elapsed_ms:
          description: Ignored. It lets another route's whole answer be sent as the body.
        nodes:
          description: Ignored. It lets another route's whole answer be sent as the body.
        warnings:
          description: Ignored. It lets another route's whole answer be sent as the body.
        warning_causes:
          description: Ignored. It lets another route's whole answer be sent as the body.
      additionalProperties: false
      examples:
      - figure: cross
        moves:
        - from: '54'
          over: '53'
          to: '52'
        - from: '34'
          over: '44'
          to: '54'
        - from: '55'
          over: '54'
          to: '53'
        - from: '52'
          over: '53'
          to: '54'
        - from: '64'
          over: '54'
          to: '44'
    Place:
      type: object
      description: A place in the input. Each part counts from 1, and is present only where it applies.
      properties:
        item:
          type: integer
          description: The item of a list or an array.
          minimum: 0
        line:
          type: integer
          description: The line of a text.
          minimum: 0
        column:
          type: integer
          description: With `line`, the character in it. Otherwise the column of a diagram or a layout, from the left.
          minimum: 0
        row:
          type: integer
          description: The row of a diagram or a layout, from the top.
          minimum: 0
    Problem:
      type: object
      description: Why a request was refused (RFC 9457).
      required:
      - title
      - status
      - code
      - detail
      properties:
        title:
          type: string
          description: The name of the HTTP status.
        status:
          type: integer
          format: int32
          description: The HTTP status.
          minimum: 0
        code:
          type: string
          description: |-
            For programs: `malformed_json`, `malformed_request` or `bad_query` (400), `not_found` (404),
            `method_not_allowed` (405), `slow_request` (408), `too_large` (413, 431), `unsupported_encoding` (415, 501),
            `unknown_field`, `invalid_request` or `ambiguous_diagram` (422), `internal` (500), `busy` (503). Later releases
            may add codes.
        detail:
          type: string
          description: 'For people: what is wrong, and how to fix it.'
        pointer:
          type: string
          description: The JSON pointer of the field at fault, if there is just one.
        cause:
          $ref: '#/components/schemas/ErrorCause'
          description: With a 400 or a 422, what `detail` says as data, so that a client can word it in any language and mark the place.
      examples:
      - cause:
          kind: unknown_field
          known:
          - start
          - end
          name: strat
          nearest: start
          routes: []
        code: unknown_field
        detail: Unknown field "strat". The nearest known one is `start`.
        pointer: /strat
        status: 422
        title: Unprocessable Content
    Reason:
      type: object
      description: Why the status is not `solvable`.
      required:
      - kind
      - detail
      properties:
        kind:
          type: string
          description: |-
            With `unsolvable`, the proof: `odd_tiles`, `position_class`, `pagoda`, `table` or `exhausted`. With `unknown`,
            what ended the search: `time_limit`, `node_limit`, `memory_limit` or `shutdown`. Later releases may add kinds.
        detail:
          type: string
          description: One sentence for a person.
        weights:
          type: object
          description: |-
            With `pagoda`, a weight for each hole. No jump raises the total weight of the pegs, and the position's total
            is below that of every allowed finish. With `reach`, no weight is negative, and the total is below that of the
            holes to reach.
          additionalProperties:
            type: integer
            format: int64
          propertyNames:
            type: string
        ends:
          type: array
          items:
            type: string
          description: 'With `position_class`, a parity argument: the holes on which it does allow one last peg. There may be none.'
    Replay:
      type: object
      description: How far a line of moves got.
      required:
      - valid
      - won
      - played
      - left
      properties:
        valid:
          type: boolean
          description: Whether every move is legal.
        won:
          type: boolean
          description: Whether every move is legal and the game is won.
        played:
          type: integer
          description: 'Legal moves played: single jumps, or pairs of tiles.'
          minimum: 0
        left:
          type: integer
          description: Pegs or tiles left after them.
          minimum: 0
        error:
          $ref: '#/components/schemas/IllegalMove'
          description: Present unless every move is legal.
    RowsInput:
      type: array
      items:
        type: string
      description: 'Rows of tiles with spaces between, and `.` for a removed tile. Also read: every form that `columns` takes.'
      examples:
      - - 1-0 1-1
        - 0-0 0-2
    Status:
      type: string
      description: |-
        `solvable`: a win exists. `unsolvable`: it is proved that none does. `unknown`: the budget ran out, which says
        nothing either way.
      enum:
      - solvable
      - unsolvable
      - unknown
    StepOutcome:
      type: object
      description: The verdict after a move that was played, and the choice that the player had.
      required:
      - status
      - legal
      - winning
      properties:
        status:
          $ref: '#/components/schemas/Status'
          description: Whether the game can still be won.
        legal:
          type: integer
          description: How many moves there were to choose from.
          minimum: 0
        winning:
          type:
          - integer
          - 'null'
          description: How many of those win. `null` if the budget left any of them unknown.
          minimum: 0
    SymbolsInput:
      type: object
      description: 'A diagram''s symbols for a `peg`, for an empty `hole`, and for a cell that is `off` the board. Also read: a number or a boolean, as in a matrix.'
      required:
      - peg
      - hole
      properties:
        peg:
          type: string
        hole:
          type: string
        'off':
          type: string
      additionalProperties: false
      examples:
      - hole: .
        peg: o
    Tile:
      type: array
      items:
        type: integer
        minimum: 0
      prefixItems:
      - type: integer
        minimum: 0
      - type: integer
        minimum: 0
      description: 'A domino: the pips of its upper half, then of its lower.'
      examples:
      - - 6
        - 3
      maxItems: 2
      minItems: 2
    TowerAnalyzeAnswer:
      allOf:
      - $ref: '#/components/schemas/Outcome'
        description: The verdict.
      - $ref: '#/components/schemas/Counts'
        description: The counts, if the request asked for them.
      - $ref: '#/components/schemas/Warnings'
        description: What was skipped around the layout.
      - $ref: '#/components/schemas/Cost'
        description: What it took.
      - type: object
        required:
        - options
        properties:
          options:
            type: array
            items:
              $ref: '#/components/schemas/TowerOption'
            description: 'Every legal move: winners, then unknown ones, then losers.'
          explanation:
            $ref: '#/components/schemas/Explanation'
            description: With `explain`, if the status is `unsolvable`.
      description: A verdict on a layout and on each of its moves. Later releases may add fields.
      examples:
      - elapsed_ms: 0.002
        nodes: 2
        options:
        - move:
            pips: 2
            tiles:
            - column: 1
              end: top
              tile:
              - 2
              - 1
            - column: 2
              end: top
              tile:
              - 2
              - 2
          status: solvable
        status: solvable
    TowerAnalyzeRequest:
      type: object
      description: A layout whose moves are to be judged.
      properties:
        columns:
          anyOf:
          - $ref: '#/components/schemas/LayoutInput'
          - type: 'null'
          description: Up to 4 columns from the left, each of up to 7 tiles from the top. Give this or `rows`.
        rows:
          anyOf:
          - $ref: '#/components/schemas/RowsInput'
          - type: 'null'
          description: The layout as it is seen on the table, top row first. Give this or `columns`.
        seed:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        solvable:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        difficulty:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        win_chance:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        count:
          type:
          - boolean
          - 'null'
          description: Adds `solutions` and `win_chance` to the position and to each option.
        explain:
          type:
          - boolean
          - 'null'
          description: 'If the layout is lost, adds `explanation`: the simplest reason why, in the game''s own terms.'
        time_limit_ms:
          type:
          - integer
          - 'null'
          description: |-
            How long the answer may take, counted from the request's arrival. 5000 by default; at most the server's maximum,
            which is 30000 unless its operator chose another.
          minimum: 0
        node_limit:
          type:
          - integer
          - 'null'
          description: The most positions to visit. Unlike time, this budget repeats exactly.
          minimum: 0
        valid:
          description: Ignored. It lets another route's whole answer be sent as the body.
        won:
          description: Ignored. It lets another route's whole answer be sent as the body.
        played:
          description: Ignored. It lets another route's whole answer be sent as the body.
        left:
          description: Ignored. It lets another route's whole answer be sent as the body.
        error:
          description: Ignored. It lets another route's whole answer be sent as the body.
        warnings:
          description: Ignored. It lets another route's whole answer be sent as the body.
        warning_causes:
          description: Ignored. It lets another route's whole answer be sent as the body.
      additionalProperties: false
      examples:
      - rows:
        - 1-0 1-1
        - 0-0 0-2
        - 2-1 2-2
    TowerBest:
      type: object
      description: The line found that leaves the fewest tiles.
      required:
      - left
      - moves
      - optimal
      properties:
        left:
          type: integer
          format: int32
          description: How many tiles are left after it.
          minimum: 0
        moves:
          type: array
          items:
            $ref: '#/components/schemas/TowerMove'
          description: The line.
        optimal:
          type: boolean
          description: Whether it is proved that no line leaves fewer.
    TowerDealAnswer:
      type: object
      description: A full layout. It is a valid body for the Tower's POST routes. Later releases may add fields.
      required:
      - seed
      - columns
      - solvable
      - difficulty
      - win_chance
      properties:
        seed:
          type: string
          description: Gives this deal again, with the same filters.
          examples:
          - day-359
        columns:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/Tile'
          description: Four columns from the left, each of seven tiles from the top.
        solvable:
          type: boolean
          description: Whether it can be won.
        difficulty:
          oneOf:
          - $ref: '#/components/schemas/Difficulty'
            description: How hard it is, by `win_chance`. `null` if it cannot be won.
          - type: 'null'
        win_chance:
          type: number
          format: double
          description: The exact chance that uniformly random play wins.
          examples:
          - 0.011
    TowerDrawRequest:
      type: object
      description: A layout to draw, and perhaps moves to show on it.
      properties:
        columns:
          anyOf:
          - $ref: '#/components/schemas/LayoutInput'
          - type: 'null'
          description: Up to 4 columns from the left, each of up to 7 tiles from the top. Give this or `rows`.
        rows:
          anyOf:
          - $ref: '#/components/schemas/RowsInput'
          - type: 'null'
          description: The layout as it is seen on the table, top row first. Give this or `columns`.
        seed:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        solvable:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        difficulty:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        win_chance:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        moves:
          anyOf:
          - $ref: '#/components/schemas/TowerMovesInput'
          - type: 'null'
          description: A line to show, with a panel for each move. Without it, the picture is of the position.
        status:
          description: Ignored. It lets another route's whole answer be sent as the body.
        reason:
          description: Ignored. It lets another route's whole answer be sent as the body.
        best:
          description: Ignored. It lets another route's whole answer be sent as the body.
        explanation:
          description: Ignored. It lets another route's whole answer be sent as the body.
        limit:
          description: Ignored. It lets another route's whole answer be sent as the body.
        elapsed_ms:
          description: Ignored. It lets another route's whole answer be sent as the body.
        nodes:
          description: Ignored. It lets another route's whole answer be sent as the body.
        warnings:
          description: Ignored. It lets another route's whole answer be sent as the body.
        warning_causes:
          description: Ignored. It lets another route's whole answer be sent as the body.
      additionalProperties: false
      examples:
      - moves:
        - pips: 1
          tiles:
          - column: 1
            end: top
            tile:
            - 1
            - 0
          - column: 2
            end: top
            tile:
            - 1
            - 1
        - pips: 0
          tiles:
          - column: 1
            end: top
            tile:
            - 0
            - 0
          - column: 2
            end: top
            tile:
            - 0
            - 2
        rows:
        - 1-0 1-1
        - 0-0 0-2
    TowerMistake:
      type: object
      description: The move from a position that is proved solvable to one that is proved unsolvable.
      required:
      - index
      - better
      - explanation
      properties:
        index:
          type: integer
          description: Its place in the game, from 1.
          minimum: 0
        better:
          type: array
          items:
            $ref: '#/components/schemas/TowerMove'
          description: The moves that are proved to win in its place.
        explanation:
          $ref: '#/components/schemas/Explanation'
          description: Why the position after it is lost.
    TowerMove:
      type: object
      description: Two open tiles that show the same number.
      required:
      - pips
      - tiles
      properties:
        pips:
          type: integer
          format: int32
          description: The number that both show.
          minimum: 0
        tiles:
          $ref: '#/components/schemas/TowerPicks'
          description: 'The two tiles: the left one first or, in one column, the upper one.'
    TowerMovesInput:
      type: array
      items:
        $ref: '#/components/schemas/TowerMove'
      description: 'Moves as solve and analyze return them. Also read: a move with no `pips`, `column` or `end`, a move as a pair of tiles, either way up, and text such as `"1-0 1-1, 0-0 0-2"`, with commas, semicolons or line breaks between moves.'
    TowerOption:
      allOf:
      - $ref: '#/components/schemas/MoveOutcome'
        description: The verdict.
      - $ref: '#/components/schemas/Counts'
        description: The counts, if the request asked for them.
      - type: object
        required:
        - move
        properties:
          move:
            $ref: '#/components/schemas/TowerMove'
            description: The move.
      description: A legal move, and the verdict on the layout after it.
    TowerPick:
      type: object
      description: One of the two tiles of a move.
      required:
      - tile
      - column
      - end
      properties:
        tile:
          $ref: '#/components/schemas/Tile'
          description: The tile, the way up that it stands.
        column:
          type: integer
          description: Its column, counted from 1 at the left.
          minimum: 0
        end:
          $ref: '#/components/schemas/ColumnEnd'
          description: The end of its column at which it matched. For a double that is alone in its column, it is `top`.
    TowerPicks:
      type: array
      items:
        $ref: '#/components/schemas/TowerPick'
      prefixItems:
      - $ref: '#/components/schemas/TowerPick'
      - $ref: '#/components/schemas/TowerPick'
      description: The two tiles of a move.
      maxItems: 2
      minItems: 2
    TowerReviewAnswer:
      allOf:
      - $ref: '#/components/schemas/Warnings'
        description: What was skipped around the layout.
      - $ref: '#/components/schemas/Cost'
        description: What it took.
      - type: object
        required:
        - status
        - won
        - columns
        - steps
        properties:
          status:
            $ref: '#/components/schemas/Status'
            description: Whether the starting position can be won.
          explanation:
            $ref: '#/components/schemas/Explanation'
            description: Why not, if it cannot.
          won:
            type: boolean
            description: Whether the game ended won.
          columns:
            type: array
            items:
              type: array
              items:
                $ref: '#/components/schemas/Tile'
            description: The starting layout, as it was understood.
          steps:
            type: array
            items:
              $ref: '#/components/schemas/TowerStep'
            description: One for each move played.
          mistake:
            $ref: '#/components/schemas/TowerMistake'
            description: Absent if there is none, or if the budget ended before it was found.
      description: A played game, judged move by move. Later releases may add fields.
      examples:
      - columns:
        - - - 2
            - 1
        - - - 2
            - 2
        elapsed_ms: 0.002
        nodes: 2
        status: solvable
        steps:
        - legal: 1
          move:
            pips: 2
            tiles:
            - column: 1
              end: top
              tile:
              - 2
              - 1
            - column: 2
              end: top
              tile:
              - 2
              - 2
          status: solvable
          winning: 1
        won: true
    TowerReviewRequest:
      type: object
      description: A layout, and the moves that were played from it.
      properties:
        columns:
          anyOf:
          - $ref: '#/components/schemas/LayoutInput'
          - type: 'null'
          description: Up to 4 columns from the left, each of up to 7 tiles from the top. Give this or `rows`.
        rows:
          anyOf:
          - $ref: '#/components/schemas/RowsInput'
          - type: 'null'
          description: The layout as it is seen on the table, top row first. Give this or `columns`.
        seed:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        solvable:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        difficulty:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        win_chance:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        moves:
          anyOf:
          - $ref: '#/components/schemas/TowerMovesInput'
          - type: 'null'
          description: The line to replay. Required, unless the body is the whole answer of deal or solve.
        time_limit_ms:
          type:
          - integer
          - 'null'
          description: |-
            How long the answer may take, counted from the request's arrival. 5000 by default; at most the server's maximum,
            which is 30000 unless its operator chose another.
          minimum: 0
        node_limit:
          type:
          - integer
          - 'null'
          description: The most positions to visit. Unlike time, this budget repeats exactly.
          minimum: 0
        status:
          description: Ignored. It lets another route's whole answer be sent as the body.
        reason:
          description: Ignored. It lets another route's whole answer be sent as the body.
        best:
          description: Ignored. It lets another route's whole answer be sent as the body.
        explanation:
          description: Ignored. It lets another route's whole answer be sent as the body.
        limit:
          description: Ignored. It lets another route's whole answer be sent as the body.
        elapsed_ms:
          description: Ignored. It lets another route's whole answer be sent as the body.
        nodes:
          description: Ignored. It lets another route's whole answer be sent as the body.
        warnings:
          description: Ignored. It lets another route's whole answer be sent as the body.
        warning_causes:
          description: Ignored. It lets another route's whole answer be sent as the body.
      additionalProperties: false
      examples:
      - moves:
        - pips: 1
          tiles:
          - column: 1
            end: top
            tile:
            - 1
            - 0
          - column: 1
            end: bottom
            tile:
            - 2
            - 1
        rows:
        - 1-0 1-1
        - 0-0 0-2
        - 2-1 2-2
    TowerSolveAnswer:
      allOf:
      - $ref: '#/components/schemas/Outcome'
        description: The verdict.
      - $ref: '#/components/schemas/Warnings'
        description: What was skipped around the layout.
      - $ref: '#/components/schemas/Cost'
        description: What it took.
      - type: object
        required:
        - columns
        properties:
          columns:
            type: array
            items:
              type: array
              items:
                $ref: '#/components/schemas/Tile'
            description: The layout as it was understood, so that this answer is a valid body for verify and draw.
          moves:
            type: array
            items:
              $ref: '#/components/schemas/TowerMove'
            description: With `solvable`, a winning line.
          best:
            $ref: '#/components/schemas/TowerBest'
            description: With `best_effort`, where no win was found.
          explanation:
            $ref: '#/components/schemas/Explanation'
            description: With `explain`, if the status is `unsolvable`.
      description: A verdict on a layout. Later releases may add fields.
      examples:
      - columns:
        - - - 2
            - 1
        - - - 2
            - 2
        elapsed_ms: 0.002
        moves:
        - pips: 2
          tiles:
          - column: 1
            end: top
            tile:
            - 2
            - 1
          - column: 2
            end: top
            tile:
            - 2
            - 2
        nodes: 2
        status: solvable
    TowerSolveRequest:
      type: object
      description: A layout to solve.
      properties:
        columns:
          anyOf:
          - $ref: '#/components/schemas/LayoutInput'
          - type: 'null'
          description: Up to 4 columns from the left, each of up to 7 tiles from the top. Give this or `rows`.
        rows:
          anyOf:
          - $ref: '#/components/schemas/RowsInput'
          - type: 'null'
          description: The layout as it is seen on the table, top row first. Give this or `columns`.
        seed:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        solvable:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        difficulty:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        win_chance:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        best_effort:
          type:
          - boolean
          - 'null'
          description: 'Where no win is found, adds `best`: the line that leaves the fewest tiles.'
        explain:
          type:
          - boolean
          - 'null'
          description: 'If the layout is lost, adds `explanation`: the simplest reason why, in the game''s own terms.'
        time_limit_ms:
          type:
          - integer
          - 'null'
          description: |-
            How long the answer may take, counted from the request's arrival. 5000 by default; at most the server's maximum,
            which is 30000 unless its operator chose another.
          minimum: 0
        node_limit:
          type:
          - integer
          - 'null'
          description: The most positions to visit. Unlike time, this budget repeats exactly.
          minimum: 0
        valid:
          description: Ignored. It lets another route's whole answer be sent as the body.
        won:
          description: Ignored. It lets another route's whole answer be sent as the body.
        played:
          description: Ignored. It lets another route's whole answer be sent as the body.
        left:
          description: Ignored. It lets another route's whole answer be sent as the body.
        error:
          description: Ignored. It lets another route's whole answer be sent as the body.
        warnings:
          description: Ignored. It lets another route's whole answer be sent as the body.
        warning_causes:
          description: Ignored. It lets another route's whole answer be sent as the body.
      additionalProperties: false
      examples:
      - columns:
        - - - 1
            - 0
          - - 0
            - 0
          - - 2
            - 1
        - - - 1
            - 1
          - - 0
            - 2
          - - 2
            - 2
    TowerStep:
      allOf:
      - $ref: '#/components/schemas/StepOutcome'
        description: The verdict after it, and the choice before it.
      - type: object
        required:
        - move
        properties:
          move:
            $ref: '#/components/schemas/TowerMove'
            description: The move.
      description: A move that was played.
    TowerVerifyAnswer:
      allOf:
      - $ref: '#/components/schemas/Replay'
        description: How far the line got.
      - $ref: '#/components/schemas/Warnings'
        description: What was skipped around the layout.
      - type: object
        required:
        - columns
        properties:
          columns:
            type: array
            items:
              type: array
              items:
                $ref: '#/components/schemas/Tile'
            description: The layout after the legal moves.
      description: A line of Tower moves, replayed. Later releases may add fields.
      examples:
      - columns:
        - - - 2
            - 1
        - - - 2
            - 2
        left: 2
        played: 2
        valid: true
        won: false
    TowerVerifyRequest:
      type: object
      description: A layout, and moves to replay on it.
      properties:
        columns:
          anyOf:
          - $ref: '#/components/schemas/LayoutInput'
          - type: 'null'
          description: Up to 4 columns from the left, each of up to 7 tiles from the top. Give this or `rows`.
        rows:
          anyOf:
          - $ref: '#/components/schemas/RowsInput'
          - type: 'null'
          description: The layout as it is seen on the table, top row first. Give this or `columns`.
        seed:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        solvable:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        difficulty:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        win_chance:
          description: Ignored. It lets a deal's whole answer be sent as the body.
        moves:
          anyOf:
          - $ref: '#/components/schemas/TowerMovesInput'
          - type: 'null'
          description: The line to replay. Required, unless the body is the whole answer of deal or solve.
        status:
          description: Ignored. It lets another route's whole answer be sent as the body.
        reason:
          description: Ignored. It lets another route's whole answer be sent as the body.
        best:
          description: Ignored. It lets another route's whole answer be sent as the body.
        explanation:
          description: Ignored. It lets another route's whole answer be sent as the body.
        limit:
          description: Ignored. It lets another route's whole answer be sent as the body.
        elapsed_ms:
          description: Ignored. It lets another route's whole answer be sent as the body.
        nodes:
          description: Ignored. It lets another route's whole answer be sent as the body.
        warnings:
          description: Ignored. It lets another route's whole answer be sent as the body.
        warning_causes:
          description: Ignored. It lets another route's whole answer be sent as the body.
      additionalProperties: false
      examples:
      - moves:
        - pips: 1
          tiles:
          - column: 1
            end: top
            tile:
            - 1
            - 0
          - column: 2
            end: top
            tile:
            - 1
            - 1
        - pips: 0
          tiles:
          - column: 1
            end: top
            tile:
            - 0
            - 0
          - column: 2
            end: top
            tile:
            - 0
            - 2
        rows:
        - 1-0 1-1
        - 0-0 0-2
    WarningCause:
      type: object
      description: |-
        How the input was read: a stable `kind`, and the values that its sentence mentions. For a kind that a later release has added, show the sentence. A piece of the input is cut off with `…` after 40 characters, and is the user's own text, so show it as text.

        - **guessed_symbols** `peg` `hole`: People write these two symbols both ways round. They were read as this `peg` and this `hole`.
        - **guessed_off** `symbol`: This `symbol` was read as off the board, though with holes there the board would be a named one.
        - **hashes_in_corners**: `#` was read as a peg, also in the corners.
        - **no_empty_hole**: Every hole has a peg, as if blanks had been meant for empty holes.
        - **rows_moved** `board`: The rows are not placed as on the named `board`, but have its lengths and were read as it.
        - **same_row_lengths** `board`: The diagram has the row lengths of the named `board` but not its shape, and was read as a custom board.
        - **nearly_named_board** `board` `holes` `expected`: A row has this many `holes` where the named `board` has the `expected` number, so the board was read as custom.
        - **full_square** `side` `board` `others`: A full square of this `side` was read as `board`, which may be `custom`. It could also be one of the `others`.
        - **guessed_triangular**: The board was read as triangular.
        - **blank_rows**: Blank lines between rows were read as rows with no holes.
        - **spaces_as_gaps**: On a board given as custom, the spaces between the cells were read as gaps.
        - **margin_dropped**: Outer rows and columns with no hole were dropped, and do not count in the names of holes.
        - **rows_shifted**: A triangular board was drawn with its third axis running down and to the left. Its rows were shifted, which changes the columns in the names of holes.
        - **skipped_text** `text`: This `text`, a title, a count or a remark, was skipped.
        - **skipped_frame**: Borders or rules were skipped.
        - **skipped_row_labels** `first` `last`: Labels of rows, from `first` to `last`, were skipped. They do not change how places are named.
        - **skipped_column_labels** `first` `last`: Labels of columns, from `first` to `last`, were skipped. They do not change how places are named.
        - **number_read_as_row** `text`: The first line, this `text`, could be a count, and was read as a row of the board.
        - **one_row** `boards`: One line was read as a board of one row. It has as many cells as each of these named `boards` has holes.
        - **other_reading** `position`: The text also reads as this other `position`, with a slash between its rows. The two differ in what is taken for a label, a rule or a title.
        - **may_be_several** `count`: The text was read as one position. Its blank lines could also separate this `count` of them.
      required:
      - kind
      properties:
        kind:
          type: string
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
        peg:
          type: string
        hole:
          type: string
        symbol:
          type: string
        board:
          type: string
        holes:
          type: integer
          format: int64
        expected:
          type: integer
          format: int64
        side:
          type: integer
          format: int64
        others:
          type: array
          items:
            type: string
        text:
          type: string
        first:
          type: string
        last:
          type: string
        boards:
          type: array
          items:
            type: string
        position:
          type: string
        count:
          type: integer
          format: int64
    Warnings:
      type: object
      description: Present if the input could have been meant another way, or part of it was skipped.
      properties:
        warnings:
          type: array
          items:
            type: string
          description: Sentences that say how the input was read.
        warning_causes:
          type: array
          items:
            $ref: '#/components/schemas/WarningCause'
          description: For each of `warnings`, the same as data.
  responses:
    BadRequest:
      description: The JSON, the query or the HTTP message cannot be used.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            cause:
              kind: query_not_utf8
            code: bad_query
            detail: The query is not UTF-8. Percent-encode its text as UTF-8.
            status: 400
            title: Bad Request
    Busy:
      description: The server is full, starting or stopping. Send the request again later.
      headers:
        Retry-After:
          schema:
            type: integer
          description: Seconds to wait.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            code: busy
            detail: The server is full, starting or stopping. Send the request again later.
            status: 503
            title: Service Unavailable
    Compressed:
      description: The body is compressed.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            code: unsupported_encoding
            detail: The body is compressed.
            status: 415
            title: Unsupported Media Type
    HeadersTooLarge:
      description: The URL and headers are over 16 KiB.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            code: too_large
            detail: The URL and headers are over 16 KiB.
            status: 431
            title: Request Header Fields Too Large
    Internal:
      description: A fault in the server, which ends this request alone.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            code: internal
            detail: A fault in the server, which ends this request alone.
            status: 500
            title: Internal Server Error
    Invalid:
      description: The body is JSON, but not a valid request.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            cause:
              kind: no_moves
            code: invalid_request
            detail: 'Give `moves`: the line to check, as an array or as text.'
            pointer: /moves
            status: 422
            title: Unprocessable Content
    SlowRequest:
      description: The request arrived too slowly.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            code: slow_request
            detail: The request arrived too slowly.
            status: 408
            title: Request Timeout
    TooLarge:
      description: The body is over 64 KiB.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            code: too_large
            detail: The body is over 64 KiB.
            status: 413
            title: Content Too Large
    UnknownCoding:
      description: The Transfer-Encoding is not plain chunked.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            code: unsupported_encoding
            detail: The Transfer-Encoding is not plain chunked.
            status: 501
            title: Not Implemented
security: []
tags:
- name: tower
  description: 'A domino patience: remove open tiles in matching pairs until none is left.'
- name: peg
  description: Peg solitaire, on named boards and drawn ones.
- name: operations
  description: Probes and metrics.
