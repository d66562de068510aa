#pragma once

#include "model/workspace/session.h"

#include <QRegularExpression>
#include <QTextCursor>
#include <QTextDocument>

namespace lsb {

/// Keeps a QTextDocument equal to a Document, one block to a line, and is the one place that maps
/// between bytes and text positions. What is typed becomes the smallest replacement of bytes.
class TextBinding : public QObject
{
    Q_OBJECT

public:
    TextBinding(Session &session, Document *document, QObject *parent);

    /// Gives the text its lines, once. Must come before all that follows, and best after a view has taken the text:
    /// Qt makes a layout for each line that a text has by then.
    void fill();

    Document *document() const { return m_document; }
    QTextDocument *text() { return &m_text; }
    int positionOf(int offset) const;
    int offsetOf(int position) const;

    /// Whether the text is being changed to follow the document, and not by the user.
    bool isFollowing() const { return m_following; }
    /// False in the middle of a change, while text and document differ.
    bool isSettled() const { return !m_following && !m_typing && m_changeBegin < 0; }
    /// Runs a change of formats or folding, which Qt reports like a change of text.
    void restyle(const std::function<void()> &change);
    /// Shows all lines anew, after a change of encoding.
    void reload();

signals:
    /// These lines have new text, and the document and the text agree again.
    void linesChanged(int first, int last);

private:
    void takeTypedChange();
    void follow(int first, int oldLast, int newLast);
    QString textOfBlocks(int first, int last) const;
    void show(int first, int lastBlock, const QString &wanted);

    Session &m_session;
    Document *m_document;
    QTextDocument m_text;
    int m_changeBegin = -1;
    int m_changeEnd = 0;
    bool m_isFilled = false;
    bool m_following = false;
    bool m_typing = false;
};

} // namespace lsb
