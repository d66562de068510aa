#pragma once

#include "model/structure/structure.h"

namespace lsb {

/// The lines of a section that LSF reads in one form, and when it does.
struct FormPart {
    Shape shape;
    Activity activity = Activity::never();
    std::vector<Statement> statements = {};
};

/// Whether the line names two keys or more, and nothing else.
bool isHeader(SectionKind kind, std::string_view code);

/// The first active line decides a section's form, so one #if branch can make it horizontal and another a table.
/// Returns both parts of such a section, and nothing for any other.
std::vector<FormPart> splitMixedForms(const Structure &structure, const Section &section);

} // namespace lsb
