#include "app/statusline.h"

#include "model/items/decorations.h"
#include "model/tr.h"
#include "views/common/widgets.h"

#include <QApplication>
#include <QClipboard>

namespace lsb {

StatusLine::StatusLine(Session &session, FileCommands &files, TextPane &text)
    : Page(session), m_text(text), m_saved(new QLabel),
      m_commands(iconButton("copy", Tr::tr("Copy the commands that make LSF read the file"))), m_counts(new QLabel),
      m_position(new QLabel), m_lineEnd(new QLabel),
      m_encoding(comboBox(Tr::tr("Show the file as"), {"UTF-8", "ISO-8859-1"}))
{
    m_counts->setObjectName("counts");
    m_encoding->setObjectName("encoding");
    m_encoding->setToolTip(
        plainToolTip(Tr::tr("How the bytes are shown and typed. Switching changes nothing in the file.")));
    m_encoding->setCurrentIndex(int(session.codec().encoding()));
    // A label that changes its size would lay out the whole window at each keystroke.
    m_position->setFixedSize(fontMetrics().horizontalAdvance(Tr::tr("Line %1, column %2").arg(99999).arg(99)),
                             fontMetrics().height());
    m_lineEnd->setFixedSize(fontMetrics().horizontalAdvance("CRLF"), fontMetrics().height());
    m_saved->setObjectName("saved");
    m_commands->setObjectName("copyCommands");
    m_commands->setText("badmin ckconfig &&&& badmin reconfig");
    m_commands->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_commands->hide();
    connect(m_commands, &QToolButton::clicked, this,
            [] { QApplication::clipboard()->setText("badmin ckconfig && badmin reconfig"); });
    connect(&files, &FileCommands::saved, this, &StatusLine::showSaved);
    connect(&session.workspace(), &Workspace::documentsChanged, this, [this] {
        if (!m_saved->text().isEmpty())
            m_saved->clear();
        m_commands->hide();
    });
    setLayout(row(m_saved, m_commands, m_counts, m_position, m_lineEnd, m_encoding));
    layout()->setSpacing(14);
    connect(m_encoding, &QComboBox::activated, this, [&session](int index) { session.setEncoding(Encoding(index)); });
    connect(&text, &TextPane::positionChanged, this, &StatusLine::showPosition);
}

void StatusLine::refresh()
{
    m_counts->setText(Tr::tr("%n error(s)", nullptr, snapshot().count(Severity::Error)) + ", "
                      + Tr::tr("%n warning(s)", nullptr, snapshot().count(Severity::Warning)));
    showPosition();
}

void StatusLine::showSaved()
{
    const int errors = snapshot().count(Severity::Error);
    m_saved->setText(errors > 0 ? Tr::tr("Saved with %n error(s).", nullptr, errors) : Tr::tr("Saved. To apply it:"));
    m_commands->setVisible(errors == 0);
}

void StatusLine::showPosition()
{
    const QTextCursor cursor = m_text.editor()->textCursor();
    m_position->setText(Tr::tr("Line %1, column %2").arg(cursor.blockNumber() + 1).arg(cursor.positionInBlock() + 1));
    m_lineEnd->setText(m_text.currentDocument()->lineEnd(cursor.blockNumber()).size() == 2 ? "CRLF" : "LF");
}

} // namespace lsb
