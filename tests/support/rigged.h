#pragma once

// Declares rigged_NAME, which the linker puts in NAME's place, and real_NAME.
#define RIG(name)                                                                                            \
    __typeof__(name) rigged_##name __asm__("__wrap_" #name);                                                 \
    __typeof__(name) real_##name __asm__("__real_" #name)
