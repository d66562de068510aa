#include "model/workspace/document.h"

#include "model/base/tr.h"

#include <QFileInfo>

namespace lsb {

Document::Document(QString path, QString identity, const QByteArray &bytes)
    : m_path(std::move(path)), m_identity(std::move(identity)), m_bytes(bytes), m_savedBytes(bytes)
{
    for (qsizetype at = 0; (at = bytes.indexOf('\n', at)) >= 0;)
        m_lineStarts.push_back(int(++at));
}

QString Document::displayName() const
{
    return m_path.isEmpty() ? Tr::tr("Untitled") : QFileInfo(m_path).fileName();
}

void Document::setPath(const QString &path, const QString &identity)
{
    m_path = path;
    m_identity = identity;
}

void Document::setSavedBytes(const QByteArray &bytes)
{
    m_savedBytes = bytes;
    shareIfSaved();
}

void Document::shareIfSaved()
{
    if (m_bytes == m_savedBytes)
        m_bytes = m_savedBytes;
}

int Document::lineAt(int offset) const
{
    return int(std::ranges::upper_bound(m_lineStarts, offset) - m_lineStarts.begin()) - 1;
}

Range Document::rangeOfLines(int first, int last) const
{
    return {m_lineStarts[first],
            last + 1 < lineCount() ? m_lineStarts[last + 1] - int(lineEnd(last).size()) : int(m_bytes.size())};
}

std::string_view Document::lineEnd(int line) const
{
    if (lineCount() == 1)
        return m_lastLineEnd;
    return text({0, m_lineStarts[std::min(line + 1, lineCount() - 1)]}).ends_with("\r\n") ? "\r\n" : "\n";
}

void Document::replace(int at, int removed, const QByteArray &inserted)
{
    const int first = lineAt(at);
    m_lastLineEnd = lineEnd(first);
    const int oldLast = lineAt(at + removed);
    std::vector<int> starts;
    for (qsizetype i = 0; (i = inserted.indexOf('\n', i)) >= 0;)
        starts.push_back(at + int(++i));
    const auto rest = m_lineStarts.erase(m_lineStarts.begin() + first + 1, m_lineStarts.begin() + oldLast + 1);
    std::for_each(rest, m_lineStarts.end(), [growth = int(inserted.size()) - removed](int &start) { start += growth; });
    m_lineStarts.insert(rest, starts.begin(), starts.end());
    m_bytes.replace(at, removed, inserted);
    shareIfSaved();
    emit linesReplaced(first, oldLast, first + int(starts.size()));
}

} // namespace lsb
