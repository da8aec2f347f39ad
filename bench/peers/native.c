// Native yardstick: B3/S23 on bit-packed rows, 256 cells per operation, one thread, dead edges.
//
//   native WIDTH HEIGHT GENERATIONS LEAST_SECONDS < cells > cells
//
// Cells are row-major bytes of 0 and 1, and WIDTH is a multiple of 256. The run is repeated from its start
// until LEAST_SECONDS are measured, and the seconds of one run go to stderr.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef uint64_t Word __attribute__((vector_size(32), aligned(8)));
typedef struct { Word ones, twos; } Sum;

static inline Sum add3(Word a, Word b, Word c) { return (Sum){a ^ b ^ c, (a & b) | ((a ^ b) & c)}; }
static inline Word at(const uint64_t *p) { return *(const Word *)p; }
static inline Word west(const uint64_t *p) { return at(p) << 1 | at(p - 1) >> 63; }
static inline Word east(const uint64_t *p) { return at(p) >> 1 | at(p + 1) << 63; }
static inline Sum three(const uint64_t *p) { return add3(west(p), east(p), at(p)); }

// Walks down each column of words in short runs, so a row's sums are computed once and stay in registers.
static void step(const uint64_t *from, uint64_t *to, long words, long height, long pitch) {
  long run = words * height > 1 << 17 ? 8 : 16; // past the cache, fewer rows at once prefetch better
  for (long top = 0; top < height; top += run) {
    long rows = height - top < run ? height - top : run;
    for (long x = 0; x < words; x += 4) {
      const uint64_t *p = from + top * pitch + x;
      uint64_t *q = to + top * pitch + x;
      Sum above = three(p - pitch), here = three(p);
      Sum sides = {west(p) ^ east(p), west(p) & east(p)};
      for (long y = 0; y < rows; y++, p += pitch, q += pitch) {
        Word w = west(p + pitch), e = east(p + pitch);
        Sum below = add3(w, e, at(p + pitch));
        Sum low = add3(above.ones, sides.ones, below.ones);
        Word oneTwo = (low.twos ^ above.twos ^ sides.twos ^ below.twos) &
                      ((low.twos | above.twos) ^ (sides.twos | below.twos));
        *(Word *)q = oneTwo & (low.ones | at(p));
        above = here, here = below, sides = (Sum){w ^ e, w & e};
      }
    }
  }
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec + time.tv_nsec / 1e9;
}

int main(int argc, char **argv) {
  long width = argc == 5 ? atol(argv[1]) : 0, height = argc == 5 ? atol(argv[2]) : 0;
  if (width <= 0 || width % 256 || height <= 0)
    return fputs("usage: native WIDTH HEIGHT GENERATIONS LEAST_SECONDS\n", stderr), 2;
  long generations = atol(argv[3]), words = width / 64, pitch = words + 4, size = (height + 4) * pitch;
  uint64_t *memory = aligned_alloc(64, 2 * size * 8), *first = calloc(height * pitch, 8);
  uint8_t *row = malloc(width);
  if (!memory || !first || !row) return fputs("out of memory\n", stderr), 1;
  uint64_t *a = memory + 2 * pitch, *b = a + size;
  memset(memory, 0, 2 * size * 8);

  for (long y = 0; y < height; y++) {
    if (!fread(row, width, 1, stdin)) return fprintf(stderr, "the cells end in row %ld\n", y), 1;
    for (long x = 0; x < width; x++) first[y * pitch + x / 64] |= (uint64_t)row[x] << x % 64;
  }

  double total = 0;
  long runs = 0;
  do {
    memcpy(a, first, height * pitch * 8);
    double start = now();
    for (long g = 0; g < generations; g++) {
      step(a, b, words, height, pitch);
      uint64_t *swap = a;
      a = b, b = swap;
    }
    total += now() - start, runs++;
  } while (total < atof(argv[4]));
  fprintf(stderr, "%.9f\n", total / runs);

  for (long y = 0; y < height; y++) {
    for (long x = 0; x < width; x++) row[x] = a[y * pitch + x / 64] >> x % 64 & 1;
    fwrite(row, width, 1, stdout);
  }
}
