#pragma once

#include "model/structure/structure.h"

namespace lsb {

/// Finds entries by words in their section's name, their name, their values or their comments.
class EntryFilter
{
public:
    explicit EntryFilter(const QString &text = {});
    bool isEmpty() const { return m_words.empty(); }
    const QString &text() const { return m_text; }
    /// Whether it has every word.
    bool matches(const Structure &structure, const Entry &entry) const;

private:
    QString m_text;
    std::vector<std::string> m_words;
};

} // namespace lsb
