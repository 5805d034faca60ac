// Finds the pairs of a query and a target whose masks share no bit. This is OpenCL 1.2.
//
// The host sorts both lists by their lowest bits, which are the ones that masks share most often,
// and cuts them into words of 32 masks. The masks of a word then have common bits, and a pair of words
// whose common bits meet is skipped without a look at its masks.
//
// A work-group takes a tile of WORDS words of targets, and turns it on its side in local memory. A
// window of each mask is cut into lanes of five bits. For each value of each lane there is a row,
// with a bit for each target of a word that avoids that value. A query's candidates in a word are
// the AND of one row from each lane, and are then checked on the rest of the mask.
//
//    59             shift + 30                        shift          0
//   | rest, high part | lane 5 | ... | lane 1 | lane 0 | rest, low part |
//
// Each 32 work-items take one word of queries, so a warp stays together until it follows up its
// candidates. A lane's 32 rows lie in 32 banks, so its lookups never conflict.
//
// The host defines WORDS, at most 32; ITEMS, the size of a work-group and a multiple of 32; and
// ERASED, the number of entries that each work-item erases.

#define LANES 6
#define LANE_BITS 5
#define WINDOW (LANES * LANE_BITS)
#define ROWS (LANES * 32) // The number of rows for each word.
#define BATCH 4           // The words that are scanned before their candidates are followed up.

#define COLUMN_BITS 16      // As in PairTable.
#define COUNTS_ONCE 0x80000000u // As in Joiner.

// What a kernel does with each pair.
#define TABULATE 0
#define TABULATE_GUARDED 1
#define WEIGH 2

// Each kernel gets its own copy of such a function, in which the action is a constant. LLVM would
// otherwise share one copy, and pass the lists through memory.
#define INLINE __attribute__((always_inline))

// A list in the pool: its masks, then its tags, then the common low bits of each word.
typedef struct {
  global const ulong *masks;
  global const uint *tags;
  global const uint *common;
  int size;
  int4 places; // The offset, the row stride and the column stride of its tags in a table.
} List;

typedef struct {
  uint rows[WORDS * ROWS];
  uint2 targets[WORDS * 32]; // The rest of each mask, and its tag or place.
  uint common[WORDS];
  uint2 queue[ITEMS]; // Words of queries, each with a bit for the words of targets that it needs.
  uint queued;
  uint found[BATCH * ITEMS]; // Each work-item's candidates in the words of one batch.
} Tile;

int wordsOf(int size) { return (size + 31) / 32; }

int highest(uint bits) { return 31 - clz(bits); }

// Every work-group ends with this, so that the host notices a launch that was cut short.
void countGroup(global uint *results) {
  if (get_local_id(0) == 0) atomic_inc(results + 2);
}

List listAt(global const ulong *pool, int start, int size, int4 places) {
  List list;
  list.masks = pool + start;
  list.tags = (global const uint *)(list.masks + size);
  list.common = list.tags + size;
  list.size = size;
  list.places = places;
  return list;
}

uint restOf(ulong mask, int shift) {
  return ((uint)mask & ((1u << shift) - 1)) | ((uint)(mask >> (shift + WINDOW)) << shift);
}

uint tagOrPlace(List list, int i, int action) {
  uint tag = list.tags[i];
  if (action == WEIGH) return tag;
  uint row = tag >> COLUMN_BITS, column = tag & ((1u << COLUMN_BITS) - 1);
  return list.places.x + row * list.places.y + column * list.places.z;
}

// Slices `count` targets from the word `first` on.
INLINE void loadTile(local Tile *tile, List targets, int first, int count, int shift, int action) {
  int item = get_local_id(0), words = wordsOf(count);
  for (int t = item; t < words * 32; t += ITEMS)
    tile->targets[t].x = t < count ? (uint)(targets.masks[first * 32 + t] >> shift) : 0;
  if (item < WORDS) tile->common[item] = item < words ? targets.common[first + item] : 0;
  if (item == 0) tile->queued = 0;
  barrier(CLK_LOCAL_MEM_FENCE);

  // The rows for the values with one bit come first.
  for (int i = item; i < words * 32; i += ITEMS) {
    int word = i / 32, bit = i % 32;
    uint having = 0;
#pragma unroll
    for (int t = 0; t < 32; t++) having |= ((tile->targets[word * 32 + t].x >> bit) & 1) << t;
    uint present = ~0u >> max(0, 32 * (word + 1) - count);
    if (bit < WINDOW)
      tile->rows[word * ROWS + bit / LANE_BITS * 32 + (1 << (bit % LANE_BITS))] = present & ~having;
  }
  barrier(CLK_LOCAL_MEM_FENCE);

  for (int row = item; row < words * ROWS; row += ITEMS) {
    uint bits = ~0u >> max(0, 32 * (row / ROWS + 1) - count);
#pragma unroll
    for (int bit = 1; bit < 32; bit *= 2)
      if (row & bit) bits &= tile->rows[(row & ~31) + bit];
    if (popcount(row & 31) != 1) tile->rows[row] = bits;
  }
  for (int t = item; t < count; t += ITEMS) {
    int i = first * 32 + t;
    tile->targets[t] = (uint2)(restOf(targets.masks[i], shift), tagOrPlace(targets, i, action));
  }
}

// Returns the weight of a pair, or adds it to the table. An entry that wraps sets the flag.
uint takePair(uint query, uint target, int action, global uint *table, uint limit, global uint *flag) {
  if (action == WEIGH) return (query & target & ~COUNTS_ONCE) ? 0 : 2 - ((query | target) >> 31);
  if (action == TABULATE) atomic_inc(table + query + target);
  else if (atomic_inc(table + query + target) == limit) atomic_or(flag, 1);
  return 0;
}

// Pairs one query with the words of the tile that `live` has a bit for.
INLINE uint scan(local Tile *tile, ulong query, uint tag, uint live, int shift, int action,
                 global uint *table, uint limit, global uint *flag) {
  uint rest = restOf(query, shift), window = (uint)(query >> shift), weight = 0;
  local const uint *row[LANES];
#pragma unroll
  for (int lane = 0; lane < LANES; lane++)
    row[lane] = tile->rows + 32 * lane + ((window >> (LANE_BITS * lane)) & 31);
  local uint *found = tile->found + get_local_id(0);
  do {
    uint busy = 0; // The words with candidates, whose bits wait in `found`.
    int slot = 0, left = BATCH;
    do {
      int word = highest(live);
      live ^= 1u << word;
      uint bits = ~0u;
#pragma unroll
      for (int lane = 0; lane < LANES; lane++) bits &= row[lane][word * ROWS];
      if (bits) {
        found[ITEMS * slot++] = bits;
        busy |= 1u << word;
      }
    } while (live && --left);

    // Each work-item goes through its own candidates, so a warp waits only for its longest list.
    uint bits = 0;
    int word = 0;
    for (slot = 0; bits | busy;) {
      if (!bits) {
        word = highest(busy);
        busy ^= 1u << word;
        bits = found[ITEMS * slot++];
      }
      int t = highest(bits);
      bits ^= 1u << t;
      uint2 target = tile->targets[word * 32 + t];
      if (!(target.x & rest)) weight += takePair(tag, target.y, action, table, limit, flag);
    }
  } while (live);
  return weight;
}

// Dimension 1 of the grid picks the tile, and dimension 0 a share of the queries.
INLINE uint join(local Tile *tile, List queries, List targets, int shift, int action,
                 global uint *table, uint limit, global uint *flag) {
  int item = get_local_id(0), first = get_global_id(1) * WORDS;
  int count = min(WORDS * 32, targets.size - first * 32), words = wordsOf(count);
  loadTile(tile, targets, first, count, shift, action);
  uint commonToAll = ~0u;
  for (int word = 0; word < words; word++) commonToAll &= tile->common[word];

  long queryWords = wordsOf(queries.size);
  int from = queryWords * get_group_id(0) / get_num_groups(0);
  int to = queryWords * (get_group_id(0) + 1) / get_num_groups(0);
  uint weight = 0, done = 0;
  for (int base = from; base < to; base += ITEMS) {
    // Each work-item decides for one word of queries which words of targets it must meet.
    if (base + item < to) {
      uint common = queries.common[base + item], live = 0;
      if (!(common & commonToAll)) {
#pragma unroll
        for (int word = 0; word < WORDS; word++) live |= (common & tile->common[word]) ? 0 : 1u << word;
        live &= ~0u >> (32 - words);
      }
      if (live) tile->queue[atomic_inc(&tile->queued) - done] = (uint2)(base + item, live);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    int waiting = tile->queued - done;
    done += waiting;
    for (int i = item / 32; i < waiting; i += ITEMS / 32) {
      uint2 entry = tile->queue[i];
      int q = entry.x * 32 + item % 32;
      if (q < queries.size)
        weight += scan(tile, queries.masks[q], tagOrPlace(queries, q, action), entry.y, shift,
                       action, table, limit, flag);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  return weight;
}

#define JOIN_KERNEL(name)                                                                      \
  kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1))) void name(                         \
      global const ulong *pool, int queryStart, int queryCount, int4 queryPlaces,              \
      int targetStart, int targetCount, int4 targetPlaces, int shift, global uint *table,      \
      uint limit, global uint *results)

#define JOIN(action)                                                                           \
  join(&tile, listAt(pool, queryStart, queryCount, queryPlaces),                               \
       listAt(pool, targetStart, targetCount, targetPlaces), shift, action, table, limit, results)

// Adds one to the table for each pair. The host knows that no entry can pass 32 bits.
JOIN_KERNEL(tabulate) {
  local Tile tile;
  JOIN(TABULATE);
  countGroup(results);
}

// Does the same, and sets the first result if an entry passes the limit.
JOIN_KERNEL(guardedTabulate) {
  local Tile tile;
  JOIN(TABULATE_GUARDED);
  countGroup(results);
}

// Adds the pairs' weights to the first two results, which are the halves of a 64-bit number. The
// host gives a work-group too few pairs for its own sum to pass 32 bits.
JOIN_KERNEL(weigh) {
  local Tile tile;
  local uint sum;
  if (get_local_id(0) == 0) sum = 0;
  uint weight = JOIN(WEIGH);
  if (weight) atomic_add(&sum, weight);
  barrier(CLK_LOCAL_MEM_FENCE);
  if (get_local_id(0) == 0 && sum && atomic_add(results, sum) > UINT_MAX - sum) atomic_inc(results + 1);
  countGroup(results);
}

// Fills a table with zeros, because clEnqueueFillBuffer is unreliable on macOS.
kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1))) void erase(
    global uint *table, uint entries, global uint *results) {
  uint first = get_group_id(0) * ITEMS * ERASED + get_local_id(0);
  for (int i = 0; i < ERASED; i++)
    if (first + i * ITEMS < entries) table[first + i * ITEMS] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  countGroup(results);
}

// Adds two numbers of 128 bits, each with its low half first.
ulong2 addWide(ulong2 a, ulong2 b) {
  ulong low = a.x + b.x;
  return (ulong2)(low, a.y + b.y + (low < a.x));
}

// Each work-group multiplies some rows of two tables, cell by cell, and writes one sum. `cells` has
// the row starts and the columns of the first table, and then those of the second.
kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1))) void multiply(
    global const uint *first, global const uint *second, global const int *cells, int rows,
    int columns, global uint *results) {
  local ulong2 sums[ITEMS];
  global const int *secondCells = cells + rows + columns;
  int item = get_local_id(0);
  ulong2 sum = 0;
  for (int row = get_group_id(0); row < rows; row += get_num_groups(0)) {
    global const uint *a = first + cells[row], *b = second + secondCells[row];
    for (int column = rows + item; column < rows + columns; column += ITEMS)
      sum = addWide(sum, (ulong2)((ulong)a[cells[column]] * b[secondCells[column]], 0));
  }
  sums[item] = sum;
  for (int apart = ITEMS / 2; apart > 0; apart /= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (item < apart) sums[item] = addWide(sums[item], sums[item + apart]);
  }
  // The sums follow the four results that all kernels share.
  if (item == 0) ((global ulong2 *)(results + 4))[get_group_id(0)] = sums[0];
  countGroup(results);
}
