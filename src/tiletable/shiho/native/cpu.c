/* Whether this processor can run the build that uses AVX2, BMI2 and POPCNT. */
#include "lines.h"

#ifdef __x86_64__
#include <cpuid.h>

EXPORT int cpu_has_avx2(void) {
    unsigned a, b, c, d;
    const unsigned basic = bit_POPCNT | bit_OSXSAVE | bit_AVX;
    const unsigned extended = bit_BMI | bit_BMI2 | bit_AVX2;
    if (!__get_cpuid(1, &a, &b, &c, &d) || (c & basic) != basic) return 0;
    __asm__("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
    bool system_saves_registers = (a & 6) == 6;
    return system_saves_registers && __get_cpuid_count(7, 0, &a, &b, &c, &d) &&
           (b & extended) == extended;
}
#else
EXPORT int cpu_has_avx2(void) { return 0; }
#endif
