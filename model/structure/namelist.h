#pragma once

#include "model/schema/schema.h"

#include <QStringList>

namespace lsb {

/// A list of names while it is edited. Each can carry the mark of its kind of list: ~ excludes it, and among a pool's
/// borrowers ! favours it.
class NameList
{
public:
    explicit NameList(ValueKind kind) : m_mark(kind == ValueKind::Loan ? '!' : '~') {}

    static QString wordForAll() { return "all"; }
    static bool isExcluded(const QString &name) { return name.startsWith('~'); }

    /// False if the text is no plain list.
    bool read(std::string_view text);
    std::string text() const;

    /// With their marks.
    const QStringList &names() const { return m_names; }

    bool marksExclusions() const { return m_mark == '~'; }
    QString withoutMark(const QString &name) const { return name.startsWith(m_mark) ? name.mid(1) : name; }

    /// Takes names as people type and paste them. Those that a lone "all" covers anyway take its place.
    void add(const QString &typed, bool areMarked = false);
    /// The rows must be sorted.
    void remove(const std::vector<int> &rows);
    void toggleMarks(const std::vector<int> &rows);
    void setAll(bool included);

private:
    void giveExclusionsABase();

    QChar m_mark;
    QStringList m_names;
    /// What encloses the names, which is nothing or parentheses.
    std::string m_before;
    std::string m_after;
};

} // namespace lsb
