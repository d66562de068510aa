#include "model/ask/assist/entryfilter.h"

#include "model/structure/comments.h"

namespace lsb {

EntryFilter::EntryFilter(const QString &text) : m_text(text.trimmed())
{
    for (const QString &word : text.simplified().split(' ', Qt::SkipEmptyParts))
        m_words.push_back(word.toStdString());
}

bool EntryFilter::matches(const Structure &structure, const Entry &entry) const
{
    return std::ranges::all_of(m_words, [&](std::string_view word) {
        const auto holds = [&](std::string_view text) {
            return !std::ranges::search(text, word, {}, toUpper, toUpper).empty();
        };
        if (holds(entry.name) || holds(structure.sectionName(entry))
            || std::ranges::any_of(entry.values, holds, &Value::text))
            return true;
        const auto mentions = [&](LineRef line) { return holds(structure.line(line).comment); };
        return std::ranges::any_of(commentsOf(structure, entry), mentions);
    });
}

} // namespace lsb
