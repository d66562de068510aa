#pragma once

#include "model/schema/schema.h"

namespace lsb {

/// Where a key stands in a form, from top to bottom.
enum class FormGroup { Title, AppliesTo, AtMost, Guarantees, When, Values, Rare };

FormGroup groupOf(const KeySpec &key);
/// Whether its field is there even without a value. A limit has too many for that, unless it is blank.
bool isEssential(const KeySpec &key, bool isBlank);
QString captionOf(FormGroup group);

} // namespace lsb
