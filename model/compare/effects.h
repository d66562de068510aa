#pragma once

#include "model/compare/effect.h"
#include "model/compare/impact.h"
#include "model/limits/ceilings.h"

namespace lsb {

// The three sources of a Judgement's effects.

/// Of the caps in any file. `ceilings` must be the comparingCeilings() of this week.
std::vector<Effect> capEffectsOf(const Impact &impact, const Impact::Options &options, Ceilings &ceilings);
/// Of pools, reservation rights, reservation usage and power policies.
std::vector<Effect> sectionEffectsOf(const Impact &impact, const Impact::Options &options);
/// What has changed and cannot be judged, outside entries. Without these it would pass as no effect.
std::vector<Effect> unjudgedEffectsOf(const Impact &impact, const Impact::Options &options,
                                      const std::vector<Effect> &ofCaps);

} // namespace lsb
