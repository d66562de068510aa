#include "model/structure/namelist.h"

#include "model/base/codec.h"
#include "parser/text.h"
#include "parser/values.h"

#include <QHash>
#include <QRegularExpression>

#include <ranges>

namespace lsb {

bool NameList::read(std::string_view text)
{
    const std::string_view inner = withoutParentheses(text);
    m_before.assign(text.begin(), inner.begin());
    m_after.assign(inner.end(), text.end());
    m_names = toText(inner).split(' ', Qt::SkipEmptyParts);
    return !containsAny(inner, "()");
}

std::string NameList::text() const
{
    return m_names.isEmpty() ? "" : m_before + m_names.join(' ').toStdString() + m_after;
}

void NameList::add(const QString &typed, bool areMarked)
{
    static const QRegularExpression separators("[\\s,;]+", QRegularExpression::UseUnicodePropertiesOption);
    QStringList added = typed.split(separators, Qt::SkipEmptyParts);
    if (areMarked)
        std::ranges::transform(added, added.begin(),
                               [this](const QString &name) { return m_mark + withoutMark(name); });
    if (added.isEmpty())
        return;
    const auto isCoveredByAll = [&](const QString &name) {
        return !name.startsWith(m_mark) && !isExcluded(name) && !isRemoteHost(name.toStdString());
    };
    if (m_names == QStringList{wordForAll()} && std::ranges::any_of(added, isCoveredByAll))
        m_names.clear();
    QHash<QString, qsizetype> positions;
    for (qsizetype i = 0; i < m_names.size(); ++i)
        positions.insert(withoutMark(m_names[i]), i);
    for (const QString &name : added) {
        const QString bare = withoutMark(name);
        if (positions.contains(bare)) {
            m_names[positions[bare]] = name;
        } else if (!bare.isEmpty()) {
            positions.insert(bare, m_names.size());
            m_names << name;
        }
    }
    giveExclusionsABase();
}

void NameList::remove(const std::vector<int> &rows)
{
    Q_ASSERT(std::ranges::is_sorted(rows));
    for (const int row : rows | std::views::reverse)
        m_names.removeAt(row);
}

void NameList::toggleMarks(const std::vector<int> &rows)
{
    for (const int row : rows) {
        QString &name = m_names[row];
        if (name != wordForAll())
            name = name.startsWith(m_mark) ? name.mid(1) : m_mark + name;
    }
    giveExclusionsABase();
}

void NameList::setAll(bool included)
{
    m_names.removeAll(wordForAll());
    if (included)
        m_names.prepend(wordForAll());
}

void NameList::giveExclusionsABase()
{
    if (!m_names.isEmpty() && std::ranges::all_of(m_names, isExcluded))
        m_names.prepend(wordForAll());
}

} // namespace lsb
