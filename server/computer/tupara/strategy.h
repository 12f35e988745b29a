#pragma once

#include "server/computer/strategy.h"

extern const Strategy TUPARA_STRATEGY;
extern const ChanceModel TUPARA_CHANCE;
