#pragma once

#include "model/rules/finding.h"

#include <QWidget>

namespace lsb {

/// Shows what a finding rests on, and its rule's examples from the manual.
void explainRule(QWidget *parent, const Finding &finding);

} // namespace lsb
