#pragma once

#include "model/schema/schema.h"

namespace lsb {

/// Where a key stands in a form, from top to bottom.
enum class FormGroup { Title, AppliesTo, AtMost, Guarantees, When, Values, Rare };

FormGroup groupOf(const KeySpec &key);
QString captionOf(FormGroup group);

} // namespace lsb
