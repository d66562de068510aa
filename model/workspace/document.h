#pragma once

#include "parser/sourcetext.h"

#include <QObject>

#include <vector>

namespace lsb {

/// The bytes of one open file. Only undo commands change them.
class Document : public QObject
{
    Q_OBJECT

public:
    /// An empty path is a file that has never been saved. The identity is the fileIdentity() of the path.
    Document(QString path, QString identity, const QByteArray &bytes);

    const QString &path() const { return m_path; }
    const QString &identity() const { return m_identity; }
    QString displayName() const;
    void setPath(const QString &path, const QString &identity);

    const QByteArray &bytes() const { return m_bytes; }
    /// What the file held when it was last read or written.
    const QByteArray &savedBytes() const { return m_savedBytes; }
    void setSavedBytes(const QByteArray &bytes);
    bool isModified() const { return !m_bytes.isSharedWith(m_savedBytes); }

    /// Lines count from 0 and end at each LF, so there is always one more than there are LFs.
    int lineCount() const { return int(m_lineStarts.size()); }
    int lineAt(int offset) const;
    /// From the start of the first line to the end of the last, without its line end.
    Range rangeOfLines(int first, int last) const;
    std::string_view text(Range range) const { return viewOf(m_bytes).substr(range.begin, range.size()); }
    /// The line's own end or, if it has none, that of the line before. A text of one line keeps the one that it last
    /// had.
    std::string_view lineEnd(int line) const;

    void replace(int at, int removed, const QByteArray &inserted);

signals:
    /// The lines from `first` to `oldLast` are now those from `first` to `newLast`.
    void linesReplaced(int first, int oldLast, int newLast);

private:
    /// Equal bytes are one copy, so that nobody needs to compare them again.
    void shareIfSaved();

    QString m_path;
    QString m_identity;
    QByteArray m_bytes;
    QByteArray m_savedBytes;
    std::vector<int> m_lineStarts{0};
    std::string_view m_lastLineEnd = "\n";
};

} // namespace lsb
