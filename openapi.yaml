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
                  - - 1-0
                    - 0-0
                    - 2-1
                  - - 1-1
                    - 0-2
                    - 2-2
              2. A game in progress, by rows:
                value:
                  rows:
                  - 0-0 .
                  - 2-1 0-2
                  - . 2-2
              3. The best of a lost game:
                value:
                  best_effort: true
                  columns:
                  - 1-0 0-0 2-1
                  - 1-1 2-0 2-2
              4. Why it is lost:
                value:
                  columns:
                  - 1-0 0-0 2-1
                  - 1-1 2-0 2-2
                  explain: true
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
                  columns:
                  - 1-0 0-0 2-1
                  - 1-1 0-2 2-2
              2. With counts:
                value:
                  columns:
                  - 1-0 0-0 2-1
                  - 1-1 0-2 2-2
                  count: true
              3. Out of budget:
                value:
                  columns:
                  - 1-0 0-0 2-1
                  - 1-1 0-2 2-2
                  node_limit: 1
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
                  columns:
                  - 1-0 0-0 2-1
                  - 1-1 0-2 2-2
                  moves: 1-0 1-1, 0-0 0-2, 2-1 2-2
              2. A line with a misprint:
                value:
                  columns:
                  - 1-0 0-0 2-1
                  - 1-1 0-2 2-2
                  moves: 1-0 1-1, 0-0 2-2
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
                  columns:
                  - 1-0 0-0 2-1
                  - 1-1 0-2 2-2
                  moves: 1-0 2-1
              2. A winning line:
                value:
                  columns:
                  - 1-0 0-0 2-1
                  - 1-1 0-2 2-2
                  moves: 1-0 1-1, 0-0 0-2, 2-1 2-2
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
                  columns:
                  - 1-0 0-0 2-1
                  - 1-1 0-2 2-2
                  moves: 1-0 1-1, 0-0 0-2, 2-1 2-2
              2. The position alone:
                value:
                  columns:
                  - 1-0 0-0 2-1
                  - 1-1 0-2 2-2
        required: true
      responses:
        '200':
          description: The picture.
          content:
            image/svg+xml:
              schema:
                type: string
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
                  end: 1
                  shortest: true
                  start: 1
              5. A proof by pagoda:
                value:
                  board: diamond
                  end: 13
                  notation: numbered
                  start: 7
              6. The best of a lost game:
                value:
                  best_effort: true
                  board: triangle4
                  start: 1
              7. Why it is lost, and the way back:
                value:
                  explain: true
                  pegs: 13 44 45 55 57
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
                  start: 4
              3. Where the last peg can stand:
                value:
                  board: triangle5
                  finishes: true
                  start: 1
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
                  moves: 54-52 34-54 55-53 52-54 64-44
              2. A line with a misprint:
                value:
                  moves: 64-44 56-54 44-64 52-53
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
                  moves: 54-52 34-54 54-56
              2. A winning line:
                value:
                  figure: cross
                  moves: 54-52 34-54 55-53 52-54 64-44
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
                  moves: 54-52 34-54 55-53 52-54 64-44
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
      anyOf:
      - $ref: '#/components/schemas/KnownBoard'
      - type: string
      description: A name from `GET /peg/boards`, or `custom`. Later releases may add boards.
    CauseAllOffBoard:
      type: object
      description: Every cell of the diagram is off the board.
      required:
      - kind
      properties:
        kind:
          type: string
          enum:
          - all_off_board
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseAmbiguousOff:
      type: object
      description: There are three symbols, and it is unclear which is off the board. This `symbol` is the rarest.
      required:
      - symbol
      - kind
      properties:
        symbol:
          $ref: '#/components/schemas/Excerpt'
        kind:
          type: string
          enum:
          - ambiguous_off
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseAmbiguousOnlySymbol:
      type: object
      description: The only `symbol` on the board could be a peg or an empty hole.
      required:
      - symbol
      - kind
      properties:
        symbol:
          $ref: '#/components/schemas/Excerpt'
        kind:
          type: string
          enum:
          - ambiguous_only_symbol
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseAmbiguousPair:
      type: object
      description: What is `given` could be two numbered holes, or one row and column.
      required:
      - given
      - kind
      properties:
        given:
          $ref: '#/components/schemas/Excerpt'
        kind:
          type: string
          enum:
          - ambiguous_pair
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseAmbiguousPeg:
      type: object
      description: Either of the two `symbols` could be the peg.
      required:
      - symbols
      - kind
      properties:
        symbols:
          type: array
          items:
            $ref: '#/components/schemas/Excerpt'
        kind:
          type: string
          enum:
          - ambiguous_peg
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseBackwardArrow:
      type: object
      description: The arrow that starts what is `given` points backwards.
      required:
      - given
      - kind
      properties:
        given:
          $ref: '#/components/schemas/Excerpt'
        kind:
          type: string
          enum:
          - backward_arrow
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseBlankSymbol:
      type: object
      description: The symbol named for this `field` of `symbols`, `peg` or `hole`, is blank.
      required:
      - field
      - kind
      properties:
        field:
          type: string
        kind:
          type: string
          enum:
          - blank_symbol
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseBoardTooLarge:
      type: object
      description: The diagram spans these `rows` and `columns`, and `most` of each are allowed.
      required:
      - rows
      - columns
      - most
      - kind
      properties:
        rows:
          type: integer
          minimum: 0
        columns:
          type: integer
          minimum: 0
        most:
          type: integer
          minimum: 0
        kind:
          type: string
          enum:
          - board_too_large
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseColumnTooTall:
      type: object
      description: A column has this many `tiles`, which is above the `most`.
      required:
      - tiles
      - most
      - kind
      properties:
        tiles:
          type: integer
          minimum: 0
        most:
          type: integer
          minimum: 0
        kind:
          type: string
          enum:
          - column_too_tall
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseConflictingFields:
      type: object
      description: Both `fields` are given, and just one of the `choices` may be.
      required:
      - fields
      - choices
      - kind
      properties:
        fields:
          type: array
          items:
            type: string
        choices:
          type: array
          items:
            type: string
        kind:
          type: string
          enum:
          - conflicting_fields
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseCustomNeedsDiagram:
      type: object
      description: The board is custom, and there is no diagram.
      required:
      - kind
      properties:
        kind:
          type: string
          enum:
          - custom_needs_diagram
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseDateForTile:
      type: object
      description: What is `given` for a tile looks like a date or a time, as a spreadsheet makes of one.
      required:
      - given
      - kind
      properties:
        given:
          $ref: '#/components/schemas/Excerpt'
        kind:
          type: string
          enum:
          - date_for_tile
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseDealNeedsNamedBoard:
      type: object
      description: A deal was asked for on a custom board, with no `shape`.
      required:
      - kind
      properties:
        kind:
          type: string
          enum:
          - deal_needs_named_board
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseDiagramTooLarge:
      type: object
      description: The diagram has far more cells than `most_holes` holes within `most_side` rows and columns.
      required:
      - most_holes
      - most_side
      - kind
      properties:
        most_holes:
          type: integer
          minimum: 0
        most_side:
          type: integer
          minimum: 0
        kind:
          type: string
          enum:
          - diagram_too_large
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseEmptyDiagram:
      type: object
      description: The diagram has no symbol.
      required:
      - kind
      properties:
        kind:
          type: string
          enum:
          - empty_diagram
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseEmptyInput:
      type: object
      description: A file, or standard input, is empty.
      required:
      - kind
      properties:
        kind:
          type: string
          enum:
          - empty_input
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseEmptyLayout:
      type: object
      description: The layout has no line.
      required:
      - kind
      properties:
        kind:
          type: string
          enum:
          - empty_layout
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseEmptyRequest:
      type: object
      description: The body is empty.
      required:
      - kind
      properties:
        kind:
          type: string
          enum:
          - empty_request
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseForeignLetters:
      type: object
      description: What is `given` for a hole has letters that are not Latin.
      required:
      - given
      - kind
      properties:
        given:
          $ref: '#/components/schemas/Excerpt'
        kind:
          type: string
          enum:
          - foreign_letters
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseFourthSymbol:
      type: object
      description: This `symbol` is a fourth one in the diagram.
      required:
      - symbol
      - kind
      properties:
        symbol:
          $ref: '#/components/schemas/Excerpt'
        kind:
          type: string
          enum:
          - fourth_symbol
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseGameSeed:
      type: object
      description: A game ID of Simon Tatham's Pegs gives a random seed, and not the board.
      required:
      - kind
      properties:
        kind:
          type: string
          enum:
          - game_seed
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseGapInColumn:
      type: object
      description: A tile is missing from the inside of a column.
      required:
      - kind
      properties:
        kind:
          type: string
          enum:
          - gap_in_column
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseGoalOnAnotherBoard:
      type: object
      description: The goal is drawn on another board than the position.
      required:
      - kind
      properties:
        kind:
          type: string
          enum:
          - goal_on_another_board
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseHalfTile:
      type: object
      description: What is `given` is one half of a tile.
      required:
      - given
      - kind
      properties:
        given:
          $ref: '#/components/schemas/Excerpt'
        kind:
          type: string
          enum:
          - half_tile
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseIllegalMove:
      type: object
      description: The move of this `number`, from 1, cannot be played, and so cannot be drawn.
      required:
      - number
      - kind
      properties:
        number:
          type: integer
          minimum: 0
        kind:
          type: string
          enum:
          - illegal_move
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseIncompleteHole:
      type: object
      description: The number `given` is not a whole hole in `notation`, where the holes run from `first` to `last`.
      required:
      - given
      - notation
      - first
      - last
      - kind
      properties:
        given:
          $ref: '#/components/schemas/Excerpt'
        notation:
          type: string
        first:
          type: string
        last:
          type: string
        kind:
          type: string
          enum:
          - incomplete_hole
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseInvalidJson:
      type: object
      description: The body stops being JSON at the place.
      required:
      - kind
      properties:
        kind:
          type: string
          enum:
          - invalid_json
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseJsonLines:
      type: object
      description: A file holds this `count` of JSON requests, one on each line, and `--batch` was not given.
      required:
      - count
      - kind
      properties:
        count:
          type: integer
          minimum: 0
        kind:
          type: string
          enum:
          - json_lines
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseLayoutOnOneLine:
      type: object
      description: All these `tiles` are on one line, with semicolons where line breaks were meant.
      required:
      - tiles
      - kind
      properties:
        tiles:
          type: integer
          minimum: 0
        kind:
          type: string
          enum:
          - layout_on_one_line
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseLineBreakInLine:
      type: object
      description: One row or column of an array has a line break in it.
      required:
      - kind
      properties:
        kind:
          type: string
          enum:
          - line_break_in_line
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseLoneHole:
      type: object
      description: What is `given` is one hole, where a jump needs two.
      required:
      - given
      - kind
      properties:
        given:
          $ref: '#/components/schemas/Excerpt'
        kind:
          type: string
          enum:
          - lone_hole
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseMalformedHttp:
      type: object
      description: What arrived is not a whole HTTP/1.1 request.
      required:
      - kind
      properties:
        kind:
          type: string
          enum:
          - malformed_http
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseMisalignedRow:
      type: object
      description: A row does not line up with the first, as if blanks stood for removed tiles.
      required:
      - kind
      properties:
        kind:
          type: string
          enum:
          - misaligned_row
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseMissingFields:
      type: object
      description: An object `within` `symbols`, `moves` or `tiles` needs all of these `fields`.
      required:
      - within
      - fields
      - kind
      properties:
        within:
          type: string
        fields:
          type: array
          items:
            type: string
        kind:
          type: string
          enum:
          - missing_fields
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseMissingHole:
      type: object
      description: The named `board` has a hole where the diagram has none.
      required:
      - board
      - kind
      properties:
        board:
          type: string
        kind:
          type: string
          enum:
          - missing_hole
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseMixedRows:
      type: object
      description: The rows are not all strings or all arrays. This one is `given`.
      required:
      - given
      - kind
      properties:
        given:
          $ref: '#/components/schemas/Excerpt'
        kind:
          type: string
          enum:
          - mixed_rows
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseNoDealFound:
      type: object
      description: A fixed number of tries found no deal on `board` that meets the query.
      required:
      - board
      - kind
      properties:
        board:
          type: string
        kind:
          type: string
          enum:
          - no_deal_found
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseNoFigures:
      type: object
      description: A figure was named, and this `board`, which may be `custom`, has none.
      required:
      - board
      - kind
      properties:
        board:
          type: string
        kind:
          type: string
          enum:
          - no_figures
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseNoGradedDealFound:
      type: object
      description: A fixed number of tries found no deal on `board` with the `difficulty` and `unique` of the query.
      required:
      - board
      - kind
      properties:
        board:
          type: string
        kind:
          type: string
          enum:
          - no_graded_deal_found
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseNoHoles:
      type: object
      description: A list of holes is empty.
      required:
      - kind
      properties:
        kind:
          type: string
          enum:
          - no_holes
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseNoLevelFound:
      type: object
      description: A fixed number of tries found no deal with the symmetry or the rating.
      required:
      - board
      - kind
      properties:
        board:
          type: string
        kind:
          type: string
          enum:
          - no_level_found
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseNoMoves:
      type: object
      description: There are no `moves` to verify.
      required:
      - kind
      properties:
        kind:
          type: string
          enum:
          - no_moves
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseNoMovingPeg:
      type: object
      description: '`moving` names this `hole`, which holds no peg.'
      required:
      - hole
      - kind
      properties:
        hole:
          type: string
        kind:
          type: string
          enum:
          - no_moving_peg
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseNoPegs:
      type: object
      description: The position has no peg.
      required:
      - kind
      properties:
        kind:
          type: string
          enum:
          - no_pegs
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseNoPosition:
      type: object
      description: None of the fields that give a position is there. They are the `choices`.
      required:
      - choices
      - kind
      properties:
        choices:
          type: array
          items:
            type: string
        kind:
          type: string
          enum:
          - no_position
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseNoSuchHole:
      type: object
      description: The board has no such `hole`. In its `notation`, the holes run from `first` at the top to `last` at the bottom.
      required:
      - hole
      - notation
      - first
      - last
      - kind
      properties:
        hole:
          type: string
        notation:
          type: string
        first:
          type: string
        last:
          type: string
        kind:
          type: string
          enum:
          - no_such_hole
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseNoSymmetricEnd:
      type: object
      description: The end hole must have the `symmetry`, as only these `ends` do. There may be none.
      required:
      - board
      - symmetry
      - ends
      - kind
      properties:
        board:
          type: string
        symmetry:
          type: string
        ends:
          type: array
          items:
            type: string
        kind:
          type: string
          enum:
          - no_symmetric_end
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseNotACell:
      type: object
      description: What is `given` cannot be a cell of a matrix.
      required:
      - given
      - kind
      properties:
        given:
          $ref: '#/components/schemas/Excerpt'
        kind:
          type: string
          enum:
          - not_a_cell
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseNotAHole:
      type: object
      description: What is `given` is not the name of a hole.
      required:
      - given
      - kind
      properties:
        given:
          $ref: '#/components/schemas/Excerpt'
        kind:
          type: string
          enum:
          - not_a_hole
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseNotAJump:
      type: object
      description: What is `given` is not one jump.
      required:
      - given
      - kind
      properties:
        given:
          $ref: '#/components/schemas/Excerpt'
        kind:
          type: string
          enum:
          - not_a_jump
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseNotALine:
      type: object
      description: What is `given` for a row or a column is neither an array nor a string.
      required:
      - given
      - kind
      properties:
        given:
          $ref: '#/components/schemas/Excerpt'
        kind:
          type: string
          enum:
          - not_a_line
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseNotAMove:
      type: object
      description: What is `given` is not one move of two tiles.
      required:
      - given
      - kind
      properties:
        given:
          $ref: '#/components/schemas/Excerpt'
        kind:
          type: string
          enum:
          - not_a_move
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseNotARating:
      type: object
      description: This is neither a number nor `any`. A range, such as `3..13`, needs the command line's `--deals`.
      required:
      - given
      - kind
      properties:
        given:
          $ref: '#/components/schemas/Excerpt'
        kind:
          type: string
          enum:
          - not_a_rating
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseNotATile:
      type: object
      description: What is `given` is not a tile.
      required:
      - given
      - kind
      properties:
        given:
          $ref: '#/components/schemas/Excerpt'
        kind:
          type: string
          enum:
          - not_a_tile
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseNotAlgebraic:
      type: object
      description: What is `given` is not a hole in algebraic notation, which alone can be read without a board.
      required:
      - given
      - kind
      properties:
        given:
          $ref: '#/components/schemas/Excerpt'
        kind:
          type: string
          enum:
          - not_algebraic
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseNotAnObject:
      type: object
      description: The body is JSON, but not an object.
      required:
      - kind
      properties:
        kind:
          type: string
          enum:
          - not_an_object
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseNotOneSymbol:
      type: object
      description: What is `given` in one cell of a table is several symbols.
      required:
      - given
      - kind
      properties:
        given:
          $ref: '#/components/schemas/Excerpt'
        kind:
          type: string
          enum:
          - not_one_symbol
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseNotText:
      type: object
      description: A line of a file is neither UTF-8 nor UTF-16 with a byte order mark.
      required:
      - kind
      properties:
        kind:
          type: string
          enum:
          - not_text
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseNotUtf8:
      type: object
      description: The body is not UTF-8 from this `byte`, counted from 1.
      required:
      - byte
      - kind
      properties:
        byte:
          type: integer
          minimum: 0
        kind:
          type: string
          enum:
          - not_utf8
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseNotationConflict:
      type: object
      description: A flag names another notation or origin than the file does.
      required:
      - kind
      properties:
        kind:
          type: string
          enum:
          - notation_conflict
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseOther:
      type: object
      description: A kind that a later release has added. Show the sentence that comes with it.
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
    CausePegOutsideBoard:
      type: object
      description: A peg stands outside the named `board`.
      required:
      - board
      - kind
      properties:
        board:
          type: string
        kind:
          type: string
          enum:
          - peg_outside_board
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CausePegsOutOfRange:
      type: object
      description: A deal on `board` has from 1 to `most` pegs, and `pegs` were asked for.
      required:
      - board
      - pegs
      - most
      - kind
      properties:
        board:
          type: string
        pegs:
          type: integer
          format: int64
          minimum: 0
        most:
          type: integer
          format: int64
          minimum: 0
        kind:
          type: string
          enum:
          - pegs_out_of_range
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseQueryNotUtf8:
      type: object
      description: The query is not percent-encoded UTF-8.
      required:
      - kind
      properties:
        kind:
          type: string
          enum:
          - query_not_utf8
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseRaggedRow:
      type: object
      description: A row stops after this many `cells`, and others have the `expected` number.
      required:
      - cells
      - expected
      - kind
      properties:
        cells:
          type: integer
          minimum: 0
        expected:
          type: integer
          minimum: 0
        kind:
          type: string
          enum:
          - ragged_row
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseRepeatedField:
      type: object
      description: '`field` is given twice.'
      required:
      - field
      - kind
      properties:
        field:
          type: string
        kind:
          type: string
          enum:
          - repeated_field
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseRepeatedHole:
      type: object
      description: A list has this `hole` twice.
      required:
      - hole
      - kind
      properties:
        hole:
          type: string
        kind:
          type: string
          enum:
          - repeated_hole
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseRepeatedSymbol:
      type: object
      description: '`symbols` gives this `symbol` two meanings.'
      required:
      - symbol
      - kind
      properties:
        symbol:
          $ref: '#/components/schemas/Excerpt'
        kind:
          type: string
          enum:
          - repeated_symbol
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseRepeatedTile:
      type: object
      description: |-
        This `tile` stands in both places, the way up that it is `written` in each. In a layout of 28, `missing` has the
        tiles that are not there.
      required:
      - tile
      - written
      - missing
      - kind
      properties:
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
        kind:
          type: string
          enum:
          - repeated_tile
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseRowTooLong:
      type: object
      description: A row has this many `cells`, which is above the `most`.
      required:
      - cells
      - most
      - kind
      properties:
        cells:
          type: integer
          minimum: 0
        most:
          type: integer
          minimum: 0
        kind:
          type: string
          enum:
          - row_too_long
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseSeedTooLong:
      type: object
      description: The seed has this many `bytes`, which is above the `most`.
      required:
      - bytes
      - most
      - kind
      properties:
        bytes:
          type: integer
          minimum: 0
        most:
          type: integer
          minimum: 0
        kind:
          type: string
          enum:
          - seed_too_long
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseSeveralHoles:
      type: object
      description: '`field`, which is `start`, `end` or `moving`, takes one hole, and was given a list of this `count`.'
      required:
      - field
      - count
      - kind
      properties:
        field:
          type: string
        count:
          type: integer
          minimum: 0
        kind:
          type: string
          enum:
          - several_holes
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseSeveralPositions:
      type: object
      description: The text holds this `count` of diagrams or layouts. The places are the lines on which they start.
      required:
      - count
      - kind
      properties:
        count:
          type: integer
          minimum: 0
        kind:
          type: string
          enum:
          - several_positions
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseTabIndent:
      type: object
      description: A row is indented with a tab, whose width is unknown.
      required:
      - kind
      properties:
        kind:
          type: string
          enum:
          - tab_indent
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseTextBeforeJson:
      type: object
      description: A comment or some other text stands before the JSON in a file, which starts at the place.
      required:
      - kind
      properties:
        kind:
          type: string
          enum:
          - text_before_json
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseThirdSymbol:
      type: object
      description: This `symbol` is a third one on the board.
      required:
      - symbol
      - kind
      properties:
        symbol:
          $ref: '#/components/schemas/Excerpt'
        kind:
          type: string
          enum:
          - third_symbol
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseTimeLimitTooLong:
      type: object
      description: The time limit `asked` for is above the `most` that is allowed, in milliseconds.
      required:
      - asked
      - most
      - kind
      properties:
        asked:
          type: integer
          format: int64
          minimum: 0
        most:
          type: integer
          format: int64
          minimum: 0
        kind:
          type: string
          enum:
          - time_limit_too_long
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseTooLargeForSymmetry:
      type: object
      description: A symmetric deal needs a board of at `most` so many holes, and this one has more `holes`.
      required:
      - holes
      - most
      - kind
      properties:
        holes:
          type: integer
          minimum: 0
        most:
          type: integer
          minimum: 0
        kind:
          type: string
          enum:
          - too_large_for_symmetry
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseTooManyColumns:
      type: object
      description: There are this many `columns`, which is above the `most`.
      required:
      - columns
      - most
      - kind
      properties:
        columns:
          type: integer
          minimum: 0
        most:
          type: integer
          minimum: 0
        kind:
          type: string
          enum:
          - too_many_columns
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseTooManyHoles:
      type: object
      description: The diagram has this many `holes`, which is above the `most`.
      required:
      - holes
      - most
      - kind
      properties:
        holes:
          type: integer
          minimum: 0
        most:
          type: integer
          minimum: 0
        kind:
          type: string
          enum:
          - too_many_holes
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseTooManyPegsToGrade:
      type: object
      description: A graded deal has at `most` so many pegs, and `pegs` were asked for.
      required:
      - pegs
      - most
      - kind
      properties:
        pegs:
          type: integer
          format: int64
          minimum: 0
        most:
          type: integer
          format: int64
          minimum: 0
        kind:
          type: string
          enum:
          - too_many_pegs_to_grade
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseTooManyPips:
      type: object
      description: A half of this `tile` has more than the `most` pips.
      required:
      - tile
      - most
      - kind
      properties:
        tile:
          $ref: '#/components/schemas/Tile'
        most:
          type: integer
          format: int64
          minimum: 0
        kind:
          type: string
          enum:
          - too_many_pips
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseTooManyRows:
      type: object
      description: There are this many `rows` of tiles, which is above the `most`.
      required:
      - rows
      - most
      - kind
      properties:
        rows:
          type: integer
          minimum: 0
        most:
          type: integer
          minimum: 0
        kind:
          type: string
          enum:
          - too_many_rows
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseTwoReadings:
      type: object
      description: |-
        The text could be either of these `positions`, each with a slash between its rows. They differ in what is taken
        for a label, a rule or a title.
      required:
      - positions
      - kind
      properties:
        positions:
          type: array
          items:
            $ref: '#/components/schemas/Excerpt'
        kind:
          type: string
          enum:
          - two_readings
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseUnclearIndent:
      type: object
      description: A row of a table is indented, so the columns of its cells are unclear.
      required:
      - kind
      properties:
        kind:
          type: string
          enum:
          - unclear_indent
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseUnevenSpacing:
      type: object
      description: The cells are spread out, but not evenly.
      required:
      - kind
      properties:
        kind:
          type: string
          enum:
          - uneven_spacing
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseUnexpectedQuery:
      type: object
      description: A route that takes a body was sent the query parameter `name`.
      required:
      - name
      - kind
      properties:
        name:
          $ref: '#/components/schemas/Excerpt'
        kind:
          type: string
          enum:
          - unexpected_query
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseUnfinishedJump:
      type: object
      description: The moves end with a dash or an arrow.
      required:
      - kind
      properties:
        kind:
          type: string
          enum:
          - unfinished_jump
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseUnknownChoice:
      type: object
      description: What is `given` for `field` is none of its `choices`.
      required:
      - field
      - given
      - choices
      - kind
      properties:
        field:
          type: string
        given:
          $ref: '#/components/schemas/Excerpt'
        choices:
          type: array
          items:
            type: string
        kind:
          type: string
          enum:
          - unknown_choice
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseUnknownField:
      type: object
      description: No field has this `name`. `nearest` is a `known` one that it resembles, if any. `routes` do take it.
      required:
      - name
      - known
      - routes
      - kind
      properties:
        name:
          $ref: '#/components/schemas/Excerpt'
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
        kind:
          type: string
          enum:
          - unknown_field
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseUnknownParameter:
      type: object
      description: No query parameter has this `name`. `nearest` is a `known` one that it resembles, if any. `routes` do take it.
      required:
      - name
      - kind
      properties:
        name:
          $ref: '#/components/schemas/Excerpt'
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
        kind:
          type: string
          enum:
          - unknown_parameter
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseUnknownSymbol:
      type: object
      description: This `symbol` is neither the `peg` nor the `hole` that `symbols` names.
      required:
      - symbol
      - peg
      - hole
      - kind
      properties:
        symbol:
          $ref: '#/components/schemas/Excerpt'
        peg:
          $ref: '#/components/schemas/Excerpt'
        hole:
          $ref: '#/components/schemas/Excerpt'
        kind:
          type: string
          enum:
          - unknown_symbol
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseUnsolvableWithDifficulty:
      type: object
      description: A deal was to be unsolvable and also to have a difficulty.
      required:
      - kind
      properties:
        kind:
          type: string
          enum:
          - unsolvable_with_difficulty
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseWrongGameIdLength:
      type: object
      description: A game ID of Simon Tatham's Pegs gives these `columns` and `rows`, but has another number of `cells`.
      required:
      - columns
      - rows
      - cells
      - kind
      properties:
        columns:
          type: integer
          minimum: 0
        rows:
          type: integer
          minimum: 0
        cells:
          type: integer
          minimum: 0
        kind:
          type: string
          enum:
          - wrong_game_id_length
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseWrongLattice:
      type: object
      description: The named `board` has this `lattice`, and cannot have the one that was asked for.
      required:
      - board
      - lattice
      - kind
      properties:
        board:
          type: string
        lattice:
          type: string
        kind:
          type: string
          enum:
          - wrong_lattice
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseWrongRowCount:
      type: object
      description: The diagram has this many `rows`, and the named `board` has the `expected` number.
      required:
      - board
      - rows
      - expected
      - kind
      properties:
        board:
          type: string
        rows:
          type: integer
          minimum: 0
        expected:
          type: integer
          minimum: 0
        kind:
          type: string
          enum:
          - wrong_row_count
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseWrongRowLength:
      type: object
      description: A row has this many `holes`, and on the named `board` it has the `expected` number.
      required:
      - board
      - holes
      - expected
      - kind
      properties:
        board:
          type: string
        holes:
          type: integer
          minimum: 0
        expected:
          type: integer
          minimum: 0
        kind:
          type: string
          enum:
          - wrong_row_length
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseWrongShape:
      type: object
      description: The diagram does not have the shape of the named `board`.
      required:
      - board
      - kind
      properties:
        board:
          type: string
        kind:
          type: string
          enum:
          - wrong_shape
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseWrongTileCount:
      type: object
      description: The move of this `number`, which starts with the tile `first`, has this many `tiles` and not two.
      required:
      - number
      - first
      - tiles
      - kind
      properties:
        number:
          type: integer
          minimum: 0
        first:
          $ref: '#/components/schemas/Tile'
        tiles:
          type: integer
          minimum: 0
        kind:
          type: string
          enum:
          - wrong_tile_count
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseWrongType:
      type: object
      description: What is `given` for `field` is not of the `expected` type.
      required:
      - field
      - expected
      - given
      - kind
      properties:
        field:
          type: string
        expected:
          anyOf:
          - $ref: '#/components/schemas/Expected'
          - type: string
        given:
          $ref: '#/components/schemas/Excerpt'
        kind:
          type: string
          enum:
          - wrong_type
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    CauseWrongWayRound:
      type: object
      description: |-
        The layout has this many `columns`, where `most_columns` of `most_rows` tiles are allowed. It would fit as the
        field `give_as`, `rows` or `columns`.
      required:
      - give_as
      - columns
      - most_columns
      - most_rows
      - kind
      properties:
        give_as:
          type: string
        columns:
          type: integer
          minimum: 0
        most_columns:
          type: integer
          minimum: 0
        most_rows:
          type: integer
          minimum: 0
        kind:
          type: string
          enum:
          - wrong_way_round
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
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
      anyOf:
      - type: array
        items:
          type: string
      - type: array
        items:
          type: array
          items:
            type:
            - string
            - integer
            - boolean
            - 'null'
      - type: array
        items:
          type: array
          items:
            type: integer
      - type: array
        items:
          type: array
          items:
            type: string
      - type: string
      description: 'A drawn board: an array of rows, one string with a line for each row, or a matrix. Write `x` for a peg, `.` for an empty hole and a space for no hole. Many other symbols are understood, and so is a game ID of Simon Tatham''s Pegs. Titles, frames and labels are skipped, with a warning.'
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
      anyOf:
      - $ref: '#/components/schemas/CauseMalformedHttp'
      - $ref: '#/components/schemas/CauseNotUtf8'
      - $ref: '#/components/schemas/CauseQueryNotUtf8'
      - $ref: '#/components/schemas/CauseNotText'
      - $ref: '#/components/schemas/CauseEmptyRequest'
      - $ref: '#/components/schemas/CauseEmptyInput'
      - $ref: '#/components/schemas/CauseInvalidJson'
      - $ref: '#/components/schemas/CauseJsonLines'
      - $ref: '#/components/schemas/CauseTextBeforeJson'
      - $ref: '#/components/schemas/CauseNotAnObject'
      - $ref: '#/components/schemas/CauseUnknownField'
      - $ref: '#/components/schemas/CauseUnknownParameter'
      - $ref: '#/components/schemas/CauseUnexpectedQuery'
      - $ref: '#/components/schemas/CauseRepeatedField'
      - $ref: '#/components/schemas/CauseWrongType'
      - $ref: '#/components/schemas/CauseUnknownChoice'
      - $ref: '#/components/schemas/CauseMissingFields'
      - $ref: '#/components/schemas/CauseConflictingFields'
      - $ref: '#/components/schemas/CauseNoPosition'
      - $ref: '#/components/schemas/CauseSeveralPositions'
      - $ref: '#/components/schemas/CauseTwoReadings'
      - $ref: '#/components/schemas/CauseNoMoves'
      - $ref: '#/components/schemas/CauseIllegalMove'
      - $ref: '#/components/schemas/CauseNotationConflict'
      - $ref: '#/components/schemas/CauseTimeLimitTooLong'
      - $ref: '#/components/schemas/CauseSeedTooLong'
      - $ref: '#/components/schemas/CausePegsOutOfRange'
      - $ref: '#/components/schemas/CauseTooManyPegsToGrade'
      - $ref: '#/components/schemas/CauseNoGradedDealFound'
      - $ref: '#/components/schemas/CauseDealNeedsNamedBoard'
      - $ref: '#/components/schemas/CauseNoDealFound'
      - $ref: '#/components/schemas/CauseUnsolvableWithDifficulty'
      - $ref: '#/components/schemas/CauseNotARating'
      - $ref: '#/components/schemas/CauseTooLargeForSymmetry'
      - $ref: '#/components/schemas/CauseNoSymmetricEnd'
      - $ref: '#/components/schemas/CauseNoLevelFound'
      - $ref: '#/components/schemas/CauseNotAHole'
      - $ref: '#/components/schemas/CauseForeignLetters'
      - $ref: '#/components/schemas/CauseNotAlgebraic'
      - $ref: '#/components/schemas/CauseNoSuchHole'
      - $ref: '#/components/schemas/CauseIncompleteHole'
      - $ref: '#/components/schemas/CauseRepeatedHole'
      - $ref: '#/components/schemas/CauseNoMovingPeg'
      - $ref: '#/components/schemas/CauseSeveralHoles'
      - $ref: '#/components/schemas/CauseNoHoles'
      - $ref: '#/components/schemas/CauseAmbiguousPair'
      - $ref: '#/components/schemas/CauseNotAJump'
      - $ref: '#/components/schemas/CauseLoneHole'
      - $ref: '#/components/schemas/CauseUnfinishedJump'
      - $ref: '#/components/schemas/CauseBackwardArrow'
      - $ref: '#/components/schemas/CauseCustomNeedsDiagram'
      - $ref: '#/components/schemas/CauseWrongLattice'
      - $ref: '#/components/schemas/CauseNoFigures'
      - $ref: '#/components/schemas/CauseGoalOnAnotherBoard'
      - $ref: '#/components/schemas/CauseWrongGameIdLength'
      - $ref: '#/components/schemas/CauseGameSeed'
      - $ref: '#/components/schemas/CauseEmptyDiagram'
      - $ref: '#/components/schemas/CauseNoPegs'
      - $ref: '#/components/schemas/CauseAllOffBoard'
      - $ref: '#/components/schemas/CauseDiagramTooLarge'
      - $ref: '#/components/schemas/CauseTooManyHoles'
      - $ref: '#/components/schemas/CauseBoardTooLarge'
      - $ref: '#/components/schemas/CauseMixedRows'
      - $ref: '#/components/schemas/CauseNotACell'
      - $ref: '#/components/schemas/CauseNotOneSymbol'
      - $ref: '#/components/schemas/CauseUnclearIndent'
      - $ref: '#/components/schemas/CauseTabIndent'
      - $ref: '#/components/schemas/CauseUnevenSpacing'
      - $ref: '#/components/schemas/CauseBlankSymbol'
      - $ref: '#/components/schemas/CauseRepeatedSymbol'
      - $ref: '#/components/schemas/CauseUnknownSymbol'
      - $ref: '#/components/schemas/CauseThirdSymbol'
      - $ref: '#/components/schemas/CauseFourthSymbol'
      - $ref: '#/components/schemas/CauseAmbiguousOff'
      - $ref: '#/components/schemas/CauseAmbiguousPeg'
      - $ref: '#/components/schemas/CauseAmbiguousOnlySymbol'
      - $ref: '#/components/schemas/CauseWrongRowCount'
      - $ref: '#/components/schemas/CauseWrongRowLength'
      - $ref: '#/components/schemas/CausePegOutsideBoard'
      - $ref: '#/components/schemas/CauseMissingHole'
      - $ref: '#/components/schemas/CauseWrongShape'
      - $ref: '#/components/schemas/CauseNotATile'
      - $ref: '#/components/schemas/CauseHalfTile'
      - $ref: '#/components/schemas/CauseDateForTile'
      - $ref: '#/components/schemas/CauseTooManyPips'
      - $ref: '#/components/schemas/CauseRepeatedTile'
      - $ref: '#/components/schemas/CauseEmptyLayout'
      - $ref: '#/components/schemas/CauseNotALine'
      - $ref: '#/components/schemas/CauseLineBreakInLine'
      - $ref: '#/components/schemas/CauseLayoutOnOneLine'
      - $ref: '#/components/schemas/CauseWrongWayRound'
      - $ref: '#/components/schemas/CauseTooManyColumns'
      - $ref: '#/components/schemas/CauseTooManyRows'
      - $ref: '#/components/schemas/CauseRowTooLong'
      - $ref: '#/components/schemas/CauseColumnTooTall'
      - $ref: '#/components/schemas/CauseRaggedRow'
      - $ref: '#/components/schemas/CauseMisalignedRow'
      - $ref: '#/components/schemas/CauseGapInColumn'
      - $ref: '#/components/schemas/CauseNotAMove'
      - $ref: '#/components/schemas/CauseWrongTileCount'
      - $ref: '#/components/schemas/CauseOther'
      description: 'Why the input was refused: a stable `kind`, and the values that `detail` mentions. Each kind has a schema whose name starts with `Cause`.'
    Excerpt:
      type: string
      description: A piece of the input, cut off with `…` after 40 characters. A value that is not text is spelled as in JSON. It is the user's own text, so show it as text.
    Expected:
      type: string
      description: What a field takes.
      enum:
      - boolean
      - whole_number
      - string
      - diagram
      - symbols
      - symbol
      - jumps
      - layout
      - tower_moves
      - column_end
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
      anyOf:
      - $ref: '#/components/schemas/KnownFigure'
      - type: string
      description: The name of one of the board's `figures` in `GET /peg/boards`. Later releases may add figures.
    GoalInput:
      anyOf:
      - $ref: '#/components/schemas/HolesInput'
      - $ref: '#/components/schemas/DiagramInput'
      description: A list of holes, a diagram of the same board, or a figure's name from `GET /peg/boards`.
      examples:
      - - '44'
        - '45'
      - cross
    HoleInput:
      anyOf:
      - type:
        - string
        - integer
      - type: array
        items:
          type:
          - string
          - integer
        prefixItems:
        - type:
          - string
          - integer
        - type:
          - string
          - integer
        maxItems: 2
        minItems: 2
      description: A hole. `"d4"` is always algebraic. `[4, 4]` and `"4,4"` are the row from the bottom and the column from the left, unless `notation` is `xy` or `matrix`. A bare number is read in `notation`.
      examples:
      - '44'
      - d4
      - - 4
        - 4
    HolesInput:
      anyOf:
      - type: array
        items:
          $ref: '#/components/schemas/HoleInput'
      - type: array
        items:
          type: string
      - type: array
        items:
          type: integer
      - type: array
        items:
          type: array
          items:
            type: integer
          prefixItems:
          - type: integer
          - type: integer
          maxItems: 2
          minItems: 2
      - type:
        - string
        - integer
      description: An array in which each item is a whole hole, or one string of holes separated by spaces or commas.
      examples:
      - - '44'
        - '45'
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
    KnownBoard:
      type: string
      description: The names of boards in this release.
      enum:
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
    KnownFigure:
      type: string
      description: The names of figures in this release.
      enum:
      - arrow
      - cross
      - diamond
      - fireplace
      - plus
      - pyramid
    Lattice:
      type: string
      description: 'How holes are joined. `square`: along rows and columns. `diagonal`: along both diagonals too. `triangular`: along rows, columns and the diagonal that runs down and to the right, so a triangle is drawn left-aligned.'
      enum:
      - square
      - triangular
      - diagonal
    LayoutInput:
      anyOf:
      - type: array
        items:
          anyOf:
          - type: array
            items:
              anyOf:
              - $ref: '#/components/schemas/TileInput'
              - type: 'null'
          - type: string
      - type: array
        items:
          type: array
          items:
            $ref: '#/components/schemas/Tile'
      - type: array
        items:
          type: array
          items:
            type: string
      - type: array
        items:
          type: string
      - type: string
      description: Lines of tiles. A line is an array, or a string of tiles separated by spaces, tabs, commas or semicolons. The whole may be one string of several lines. `.` or `null` is a removed tile.
      examples:
      - - 1-0 0-0 2-1
        - 1-1 0-2 2-2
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
      enum:
      - 0
      - 1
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
        moves: 54-52 34-54 55-53 52-54 64-44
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
    PegMoveInput:
      type: object
      description: One jump. `over` is checked if it is given.
      required:
      - from
      - to
      properties:
        from:
          $ref: '#/components/schemas/HoleInput'
        over:
          anyOf:
          - $ref: '#/components/schemas/HoleInput'
          - type: 'null'
        to:
          $ref: '#/components/schemas/HoleInput'
      additionalProperties: false
    PegMovesInput:
      anyOf:
      - type: array
        items:
          anyOf:
          - $ref: '#/components/schemas/PegMoveInput'
          - $ref: '#/components/schemas/PegMove'
          - type: array
            items:
              $ref: '#/components/schemas/HoleInput'
            minItems: 2
          - type: string
      - type: array
        items:
          $ref: '#/components/schemas/PegMove'
      - type: array
        items:
          $ref: '#/components/schemas/PegMoveInput'
      - type: array
        items:
          type: string
      - type: string
      description: Jumps as solve and analyze return them, or text with any dash or arrow, chains and line numbers. A jump may also be written from-over-to, in brackets, or as a hole and a direction.
      examples:
      - 64-44 56-54 75-73-53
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
        moves: 54-52 34-54 54-56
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
        moves: 54-52 34-54 55-53 52-54 64-44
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
            `method_not_allowed` (405), `slow_request` (408), `too_large` (413, 431), `unsupported_encoding` (415),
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
      description: A diagram's symbols for a `peg`, for an empty `hole`, and for a cell that is `off` the board.
      required:
      - peg
      - hole
      properties:
        peg:
          type:
          - string
          - integer
          - boolean
        hole:
          type:
          - string
          - integer
          - boolean
        'off':
          type:
          - string
          - integer
          - boolean
          - 'null'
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
    TileInput:
      anyOf:
      - type: array
        items:
          type:
          - string
          - integer
        prefixItems:
        - type:
          - string
          - integer
        - type:
          - string
          - integer
        maxItems: 2
        minItems: 2
      - $ref: '#/components/schemas/Tile'
      - type:
        - string
        - integer
      description: 'A domino, upper half first: `[6, 3]`, or two digits with a dash, `:`, `|`, `/` or nothing between.'
      examples:
      - - 6
        - 3
      - 6-3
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
          - $ref: '#/components/schemas/LayoutInput'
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
      - columns:
        - 1-0 0-0 2-1
        - 1-1 0-2 2-2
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
          $ref: '#/components/schemas/TowerDifficulty'
          description: How hard it is, by `win_chance`. `null` if it cannot be won.
        win_chance:
          type: number
          format: double
          description: The exact chance that uniformly random play wins.
          examples:
          - 0.011
    TowerDifficulty:
      anyOf:
      - $ref: '#/components/schemas/Difficulty'
      - type: 'null'
      description: A difficulty, or `null`.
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
          - $ref: '#/components/schemas/LayoutInput'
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
      - columns:
        - 1-0 0-0 2-1
        - 1-1 0-2 2-2
        moves: 1-0 1-1, 0-0 0-2, 2-1 2-2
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
    TowerMoveInput:
      type: object
      description: A move. `pips` is checked if it is given.
      required:
      - tiles
      properties:
        pips:
          type:
          - integer
          - 'null'
        tiles:
          $ref: '#/components/schemas/TowerPicksInput'
      additionalProperties: false
    TowerMovesInput:
      anyOf:
      - type: array
        items:
          anyOf:
          - $ref: '#/components/schemas/TowerMoveInput'
          - $ref: '#/components/schemas/TowerMove'
          - $ref: '#/components/schemas/TowerPicksInput'
          - type: string
      - type: array
        items:
          $ref: '#/components/schemas/TowerMove'
      - type: array
        items:
          $ref: '#/components/schemas/TowerMoveInput'
      - type: array
        items:
          type: string
      - type: string
      description: 'Moves as solve and analyze return them, or text: two tiles a move, either way up, with commas, semicolons or line breaks between moves.'
      examples:
      - 1-0 1-1, 0-0 0-2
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
    TowerPickInput:
      type: object
      description: A tile of a move, either way up. `column` and `end` are checked if they are given.
      required:
      - tile
      properties:
        tile:
          $ref: '#/components/schemas/TileInput'
        column:
          type:
          - integer
          - 'null'
        end:
          anyOf:
          - $ref: '#/components/schemas/ColumnEnd'
          - type: 'null'
      additionalProperties: false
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
    TowerPicksInput:
      type: array
      items:
        anyOf:
        - $ref: '#/components/schemas/TowerPickInput'
        - $ref: '#/components/schemas/TileInput'
      prefixItems:
      - anyOf:
        - $ref: '#/components/schemas/TowerPickInput'
        - $ref: '#/components/schemas/TileInput'
      - anyOf:
        - $ref: '#/components/schemas/TowerPickInput'
        - $ref: '#/components/schemas/TileInput'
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
          - $ref: '#/components/schemas/LayoutInput'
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
      - columns:
        - 1-0 0-0 2-1
        - 1-1 0-2 2-2
        moves: 1-0 2-1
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
          - $ref: '#/components/schemas/LayoutInput'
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
        - - 1-0
          - 0-0
          - 2-1
        - - 1-1
          - 0-2
          - 2-2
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
          - $ref: '#/components/schemas/LayoutInput'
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
      - columns:
        - 1-0 0-0 2-1
        - 1-1 0-2 2-2
        moves: 1-0 1-1, 0-0 0-2, 2-1 2-2
    WarningBlankRows:
      type: object
      description: Blank lines between rows were read as rows with no holes.
      required:
      - kind
      properties:
        kind:
          type: string
          enum:
          - blank_rows
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    WarningCause:
      anyOf:
      - $ref: '#/components/schemas/WarningGuessedSymbols'
      - $ref: '#/components/schemas/WarningGuessedOff'
      - $ref: '#/components/schemas/WarningHashesInCorners'
      - $ref: '#/components/schemas/WarningNoEmptyHole'
      - $ref: '#/components/schemas/WarningRowsMoved'
      - $ref: '#/components/schemas/WarningSameRowLengths'
      - $ref: '#/components/schemas/WarningNearlyNamedBoard'
      - $ref: '#/components/schemas/WarningFullSquare'
      - $ref: '#/components/schemas/WarningGuessedTriangular'
      - $ref: '#/components/schemas/WarningBlankRows'
      - $ref: '#/components/schemas/WarningSpacesAsGaps'
      - $ref: '#/components/schemas/WarningMarginDropped'
      - $ref: '#/components/schemas/WarningRowsShifted'
      - $ref: '#/components/schemas/WarningSkippedText'
      - $ref: '#/components/schemas/WarningSkippedFrame'
      - $ref: '#/components/schemas/WarningSkippedRowLabels'
      - $ref: '#/components/schemas/WarningSkippedColumnLabels'
      - $ref: '#/components/schemas/WarningNumberReadAsRow'
      - $ref: '#/components/schemas/WarningOneRow'
      - $ref: '#/components/schemas/WarningOtherReading'
      - $ref: '#/components/schemas/WarningMayBeSeveral'
      - $ref: '#/components/schemas/WarningOther'
      description: 'How the input was read: a stable `kind`, and the values that the warning mentions. Each kind has a schema whose name starts with `Warning`.'
    WarningFullSquare:
      type: object
      description: A full square of this `side` was read as `board`, which may be `custom`. It could also be one of the `others`.
      required:
      - side
      - board
      - others
      - kind
      properties:
        side:
          type: integer
          minimum: 0
        board:
          type: string
        others:
          type: array
          items:
            type: string
        kind:
          type: string
          enum:
          - full_square
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    WarningGuessedOff:
      type: object
      description: This `symbol` was read as off the board, though with holes there the board would be a named one.
      required:
      - symbol
      - kind
      properties:
        symbol:
          $ref: '#/components/schemas/Excerpt'
        kind:
          type: string
          enum:
          - guessed_off
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    WarningGuessedSymbols:
      type: object
      description: People write these two symbols both ways round. They were read as this `peg` and this `hole`.
      required:
      - peg
      - hole
      - kind
      properties:
        peg:
          $ref: '#/components/schemas/Excerpt'
        hole:
          $ref: '#/components/schemas/Excerpt'
        kind:
          type: string
          enum:
          - guessed_symbols
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    WarningGuessedTriangular:
      type: object
      description: The board was read as triangular.
      required:
      - kind
      properties:
        kind:
          type: string
          enum:
          - guessed_triangular
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    WarningHashesInCorners:
      type: object
      description: '`#` was read as a peg, also in the corners.'
      required:
      - kind
      properties:
        kind:
          type: string
          enum:
          - hashes_in_corners
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    WarningMarginDropped:
      type: object
      description: Outer rows and columns with no hole were dropped, and do not count in the names of holes.
      required:
      - kind
      properties:
        kind:
          type: string
          enum:
          - margin_dropped
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    WarningMayBeSeveral:
      type: object
      description: The text was read as one position. Its blank lines could also separate this `count` of them.
      required:
      - count
      - kind
      properties:
        count:
          type: integer
          minimum: 0
        kind:
          type: string
          enum:
          - may_be_several
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    WarningNearlyNamedBoard:
      type: object
      description: A row has this many `holes` where the named `board` has the `expected` number, so the board was read as custom.
      required:
      - board
      - holes
      - expected
      - places
      - kind
      properties:
        board:
          type: string
        holes:
          type: integer
          minimum: 0
        expected:
          type: integer
          minimum: 0
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
        kind:
          type: string
          enum:
          - nearly_named_board
    WarningNoEmptyHole:
      type: object
      description: Every hole has a peg, as if blanks had been meant for empty holes.
      required:
      - kind
      properties:
        kind:
          type: string
          enum:
          - no_empty_hole
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    WarningNumberReadAsRow:
      type: object
      description: The first line, this `text`, could be a count, and was read as a row of the board.
      required:
      - text
      - kind
      properties:
        text:
          $ref: '#/components/schemas/Excerpt'
        kind:
          type: string
          enum:
          - number_read_as_row
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    WarningOneRow:
      type: object
      description: One line was read as a board of one row. It has as many cells as each of these named `boards` has holes.
      required:
      - boards
      - kind
      properties:
        boards:
          type: array
          items:
            type: string
        kind:
          type: string
          enum:
          - one_row
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    WarningOther:
      type: object
      description: A kind that a later release has added. Show the sentence that comes with it.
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
    WarningOtherReading:
      type: object
      description: |-
        The text also reads as this other `position`, with a slash between its rows. The two differ in what is taken for
        a label, a rule or a title.
      required:
      - position
      - kind
      properties:
        position:
          $ref: '#/components/schemas/Excerpt'
        kind:
          type: string
          enum:
          - other_reading
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    WarningRowsMoved:
      type: object
      description: The rows are not placed as on the named `board`, but have its lengths and were read as it.
      required:
      - board
      - kind
      properties:
        board:
          type: string
        kind:
          type: string
          enum:
          - rows_moved
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    WarningRowsShifted:
      type: object
      description: |-
        A triangular board was drawn with its third axis running down and to the left. Its rows were shifted, which
        changes the columns in the names of holes.
      required:
      - kind
      properties:
        kind:
          type: string
          enum:
          - rows_shifted
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    WarningSameRowLengths:
      type: object
      description: The diagram has the row lengths of the named `board` but not its shape, and was read as a custom board.
      required:
      - board
      - kind
      properties:
        board:
          type: string
        kind:
          type: string
          enum:
          - same_row_lengths
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    WarningSkippedColumnLabels:
      type: object
      description: Labels of columns, from `first` to `last`, were skipped. They do not change how places are named.
      required:
      - first
      - last
      - kind
      properties:
        first:
          $ref: '#/components/schemas/Excerpt'
        last:
          $ref: '#/components/schemas/Excerpt'
        kind:
          type: string
          enum:
          - skipped_column_labels
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    WarningSkippedFrame:
      type: object
      description: Borders or rules were skipped.
      required:
      - kind
      properties:
        kind:
          type: string
          enum:
          - skipped_frame
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    WarningSkippedRowLabels:
      type: object
      description: Labels of rows, from `first` to `last`, were skipped. They do not change how places are named.
      required:
      - first
      - last
      - kind
      properties:
        first:
          $ref: '#/components/schemas/Excerpt'
        last:
          $ref: '#/components/schemas/Excerpt'
        kind:
          type: string
          enum:
          - skipped_row_labels
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    WarningSkippedText:
      type: object
      description: This `text`, a title, a count or a remark, was skipped.
      required:
      - text
      - kind
      properties:
        text:
          $ref: '#/components/schemas/Excerpt'
        kind:
          type: string
          enum:
          - skipped_text
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
    WarningSpacesAsGaps:
      type: object
      description: On a board given as custom, the spaces between the cells were read as gaps.
      required:
      - kind
      properties:
        kind:
          type: string
          enum:
          - spaces_as_gaps
        places:
          type: array
          items:
            $ref: '#/components/schemas/Place'
          description: Where in the input it is.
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
security: []
tags:
- name: tower
  description: 'A domino patience: remove open tiles in matching pairs until none is left.'
- name: peg
  description: Peg solitaire, on named boards and drawn ones.
- name: operations
  description: Probes and metrics.
