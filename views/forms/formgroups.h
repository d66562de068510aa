#pragma once

#include "model/schema/schema.h"

class QLabel;

namespace lsb {

/// Where a key stands in a form, from top to bottom.
enum class FormGroup { Title, Who, HowMuch, When, Values, Rare };

FormGroup groupOf(const KeySpec &key);
/// Whether its field is there even without a value. A limit has too many for that, unless it is blank.
bool isEssential(const KeySpec &key, bool isBlank);
QString captionOf(FormGroup group, SectionKind kind);
/// The width of the column of labels, which is the same in all forms.
int labelWidth();
/// A label in that column, level with the first line of a field.
QLabel *formLabel(const QString &text);

} // namespace lsb
