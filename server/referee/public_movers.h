// Whose move a public step was, as far as a spectator can tell. In a team that may be a secret even though
// the step is not, as when fire is heard. So clocks, take-backs and proposals go by this, and not by who gave
// the order.
#pragma once

#include "server/referee/draft.h"

// For a draft whose status is up to date. It may be nobody, and it may have a seat whose move this step only
// finishes, as after a reaction.
Seats public_movers(const Draft *draft);
