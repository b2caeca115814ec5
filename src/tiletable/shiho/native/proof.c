/* Exact search: can one team force a win within so many moves, whatever all the others do?
 *
 * A call stops when its work is spent. Its results stay in the transposition table, so the next
 * call resumes there. Threads may share a table, since an entry is one word. */
#include "network.h"
#include "random.h"

enum { NO = 0, YES = 1, UNKNOWN = -1 };
enum { SYMMETRIES = 8, BUCKET = 4, TABLE_DEPTH = 4, NETWORK_DEPTH = 6, NETWORK_WORK = 8 };

/* The position's hash under each rotation and reflection of the board. The least is the key. */
typedef struct { uint64_t under[SYMMETRIES]; } Hashes;

typedef struct {
    Board board;
    const Network *network;
    uint64_t *table; /* entries: 48 bits of hash, a depth that wins or 0, a depth that does not */
    uint64_t table_mask;
    int64_t work;
    int attacker; /* the team, which is also its first player */
    int partner;  /* its last player */
    uint8_t symmetries[64][SYMMETRIES];
    uint8_t killers[256]; /* by depth: the move that last decided a node */
} Proof;

static void find_symmetries(Proof *proof) {
    int last = proof->board.size - 1;
    for (Squares squares = proof->board.all; squares; squares &= squares - 1)
        for (int n = 0, square = lowest(squares); n < SYMMETRIES; n++) {
            int file = n & 1 ? last - square % 8 : square % 8;
            int rank = n & 2 ? last - square / 8 : square / 8;
            proof->symmetries[square][n] = (uint8_t)(n & 4 ? 8 * file + rank : 8 * rank + file);
        }
}

INLINE void toggle(const Proof *proof, Hashes *hashes, int square, int level, int player) {
    for (int n = 0; n < SYMMETRIES; n++)
        hashes->under[n] ^= mix64(1 + (proof->symmetries[square][n] << 5 | level << 3 | player));
}

static uint64_t key_of(const Proof *proof, const Hashes *hashes) {
    uint64_t least = hashes->under[0];
    for (int n = 1; n < SYMMETRIES; n++)
        least = hashes->under[n] < least ? hashes->under[n] : least;
    const Progress *now = &proof->board.now;
    return mix64(least + 1 + (proof->attacker << 4 | now->turn << 1 | now->phase_two));
}

INLINE int winning_depth(uint64_t entry) { return entry >> 8 & 255; }
INLINE int failing_depth(uint64_t entry) { return entry & 255; }

/* The key's slot, or else the one in its bucket that cost least to fill. */
static uint64_t *look_up(const Proof *proof, uint64_t key, uint64_t *known) {
    uint64_t *bucket = proof->table + (key * BUCKET & proof->table_mask), *cheapest = bucket;
    int least = 256;
    for (uint64_t *slot = bucket; slot < bucket + BUCKET; slot++) {
        uint64_t entry = __atomic_load_n(slot, __ATOMIC_RELAXED);
        if (entry >> 16 == key >> 16) return *known = entry, slot;
        int depth = winning_depth(entry) ? winning_depth(entry) : failing_depth(entry);
        if (depth < least) least = depth, cheapest = slot;
    }
    return *known = key >> 16 << 16, cheapest;
}

static int moves_by_network(Proof *proof, uint8_t *moves) {
    MoveValue values[MAX_MOVES];
    float keys[MAX_MOVES], sign = team_to_move(&proof->board) == proof->attacker ? 1 : -1;
    int length = evaluate_moves(proof->network, &proof->board, values);
    proof->work -= NETWORK_WORK * length;
    for (int n = 0; n < length; n++) {
        const float *chances = values[n].chances.of;
        float key = sign * (chances[proof->attacker] + chances[NOBODY] / 2);
        int at = n;
        for (; at && keys[at - 1] < key; at--) keys[at] = keys[at - 1], moves[at] = moves[at - 1];
        keys[at] = key, moves[at] = values[n].move;
    }
    return length;
}

/* The killer, then placements on or beside the attacker's tiles, highest first, then the rest. */
INLINE int moves_by_rule(const Proof *proof, int depth, uint8_t *moves) {
    const Board *board = &proof->board;
    Squares placeable = placements(board, board->now.turn), takeable = takes(board);
    Squares tops = board->tops[proof->attacker] | board->tops[proof->partner];
    Squares near = adjacent(tops, false);
    int killer = proof->killers[depth], length = 0;
    Squares *kind = killer & TAKE ? &takeable : &placeable;
    if (*kind & bit_of(killer & 63)) {
        *kind ^= bit_of(killer & 63);
        moves[length++] = (uint8_t)killer;
    }
    Squares urgent = placeable & (team_to_move(board) == proof->attacker ? near & ~tops : tops);
    length = append_moves(moves, length, urgent & board->by_height[2], 0);
    length = append_moves(moves, length, urgent & ~board->by_height[2], 0);
    length = append_moves(moves, length, placeable & ~urgent, 0);
    length = append_moves(moves, length, takeable, TAKE);
    if (!length) moves[length++] = PASS;
    return length;
}

static int search(Proof *proof, int depth, const Hashes *hashes);

/* Answers what needs no search. */
INLINE int wins_within(Proof *proof, int depth, const Hashes *hashes) {
    const Board *board = &proof->board;
    int mover = board->now.turn, attacker = proof->attacker;
    if (board->now.winner != NOBODY) return board->now.winner == attacker;
    if (board->now.phase_two && depth > board->now.moves_left) depth = board->now.moves_left;
    if (depth == 0) return NO;
    Squares placeable = placements(board, mover);
    bool attacking = board->team[mover] == attacker, alone = proof->partner == attacker;
    if (placeable & board->threats[mover]) return attacking;
    /* With one move left, only a partner's line can still be uncovered. */
    if (attacking) return depth == 1 && alone ? NO : search(proof, depth, hashes);
    /* A defender who can place need not uncover anything, and gives the attacker no new threat. */
    Squares threats = board->threats[attacker] | board->threats[proof->partner];
    if (placeable && (depth == 1 || (depth == 2 && !threats))) return NO;
    return search(proof, depth, hashes);
}

static int search(Proof *proof, int depth, const Hashes *hashes) {
    Board *board = &proof->board;
    uint64_t known = 0, *slot = 0;
    if (depth >= TABLE_DEPTH) {
        slot = look_up(proof, key_of(proof, hashes), &known);
        if (winning_depth(known) && winning_depth(known) <= depth) return YES;
        if (failing_depth(known) >= depth) return NO;
        if (proof->work <= 0) return UNKNOWN;
    }
    int mover = board->now.turn, wanted = board->team[mover] == proof->attacker, result = !wanted;
    uint8_t moves[MAX_MOVES];
    int length = depth >= NETWORK_DEPTH ? moves_by_network(proof, moves)
                                        : moves_by_rule(proof, depth, moves);
    for (int at = 0; at < length && result != wanted; at++) {
        int move = moves[at], square = move & 63;
        Hashes next;
        if (depth > TABLE_DEPTH) {
            next = *hashes;
            if (move != PASS)
                toggle(proof, &next, square, board->heights[square] - move / TAKE, mover);
        }
        proof->work--;
        Undo undo = play(board, move);
        result = wins_within(proof, depth - 1, &next);
        undo_move(board, move, &undo);
        if (result == UNKNOWN) return UNKNOWN;
        if (result == wanted) proof->killers[depth] = (uint8_t)move;
    }
    if (slot) {
        int shift = result ? 8 : 0;
        known = (known & ~((uint64_t)255 << shift)) | depth << shift;
        __atomic_store_n(slot, known, __ATOMIC_RELAXED);
    }
    return result;
}

/* `depth` is at most 255, and `entries` a power of two. Takes what it spends off `*work`. */
EXPORT int proof_search(const Board *board, int attacker, int depth, const Network *network,
                        uint64_t *table, int64_t entries, int64_t *work) {
    Proof proof = {.board = *board, .network = network, .table = table, .work = *work,
                   .table_mask = (uint64_t)entries - 1, .attacker = attacker,
                   .partner = attacker + board->players - board->teams};
    Hashes hashes = {{0}};
    find_symmetries(&proof);
    for (int player = 0; player < board->players; player++)
        for (int level = 0; level < 3; level++)
            for (Squares tiles = board->tiles[player][level]; tiles; tiles &= tiles - 1)
                toggle(&proof, &hashes, lowest(tiles), level, player);
    int result = wins_within(&proof, depth, &hashes);
    *work = proof.work;
    return result;
}
