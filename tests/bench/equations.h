// Linear equations for the tools that fit weights. Each row has its right side last.
#pragma once

#include <stddef.h>

static inline double *equation(double *equations, int unknowns, int row) {
    return equations + (ptrdiff_t)row * (unknowns + 1);
}

// Gauss-Jordan, which leaves each unknown as its row's right side. The matrix must be positive definite, and
// so needs no pivoting.
static inline void equations_solve(double *equations, int unknowns) {
    for (int pivot = 0; pivot < unknowns; pivot++) {
        const double *pivots = equation(equations, unknowns, pivot);
        for (int i = 0; i < unknowns; i++) {
            double *row = equation(equations, unknowns, i);
            double factor = i == pivot ? 0 : row[pivot] / pivots[pivot];
            for (int column = pivot; column <= unknowns; column++) {
                row[column] -= factor * pivots[column];
            }
        }
    }
    for (int i = 0; i < unknowns; i++) {
        double *row = equation(equations, unknowns, i);
        row[unknowns] /= row[i];
    }
}
