#include "views/text/textpane.h"

#include "model/base/tr.h"
#include "views/common/decorations.h"
#include "views/common/widgets.h"

#include <QInputDialog>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTimer>

namespace lsb {

TextPane::TextPane(Session &session)
    : m_session(session), m_files(comboBox(Tr::tr("File on display"))), m_editor(new TextEditor(session)),
      m_findBar(new FindBar(session, m_editor))
{
    m_files->setObjectName("files");
    m_files->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_editor->setFrameShape(QFrame::NoFrame);
    setLayout(spaced(column(m_files, wide(m_editor), m_findBar), 0));
    setFocusProxy(m_editor);

    const Workspace *workspace = &session.workspace();
    connect(workspace, &Workspace::opened, this, &TextPane::reset);
    connect(workspace, &Workspace::documentsChanged, this, &TextPane::listFiles);
    connect(workspace, &Workspace::snapshotChanged, this, [this] {
        listFiles();
        selectEntryAtCursor();
    });
    connect(workspace, &Workspace::revealed, this, [this](Document *document, int offset) {
        showOffset(document, offset);
        m_cursorLeads = true;
        m_undoneInRow = hasSelectedRowChanged();
    });
    connect(&session, &Session::selectionChanged, this, &TextPane::showSelection);
    connect(&session, &Session::placeRequested, this, &TextPane::showPlace);
    connect(&session, &Session::encodingChanged, this, [this] {
        const int line = m_editor->textCursor().blockNumber();
        for (const auto &[document, binding] : m_bindings)
            binding->reload();
        showOffset(currentDocument(), currentDocument()->rangeOfLines(line, line).begin);
    });
    connect(m_editor, &QPlainTextEdit::cursorPositionChanged, this, &TextPane::cursorMoved);
    connect(m_files, &QComboBox::activated, this,
            [this](int index) { showDocument(m_session.workspace().documents()[index]); });
    reset();
}

TextPane::~TextPane()
{
    disconnect(m_editor, nullptr, this, nullptr);
    m_editor->setBinding(nullptr);
}

void TextPane::showEvent(QShowEvent * /*event*/)
{
    // The cursor has moved while there was no room to scroll in.
    QTimer::singleShot(0, m_editor, &QPlainTextEdit::ensureCursorVisible);
}

void TextPane::reset()
{
    const QScopedValueRollback placing(m_placing, true);
    m_cursorLeads = false;
    m_editor->setBinding(nullptr);
    m_bindings.clear();
    showDocument(m_session.workspace().root());
}

void TextPane::showDocument(Document *document)
{
    if (m_editor->binding() && currentDocument() == document)
        return;
    const QScopedValueRollback placing(m_placing, true);
    std::unique_ptr<TextBinding> &binding = m_bindings[document];
    if (!binding)
        binding = std::make_unique<TextBinding>(m_session, document, nullptr);
    m_editor->setBinding(binding.get());
    listFiles();
    emit positionChanged();
}

void TextPane::listFiles()
{
    const std::vector<Document *> documents = m_session.workspace().documents();
    m_files->setVisible(documents.size() > 1);
    while (m_files->count() > std::ssize(documents))
        m_files->removeItem(m_files->count() - 1);
    for (int index = 0; index < std::ssize(documents); ++index) {
        const Document *document = documents[index];
        const QString name =
            (index == 0 ? document->displayName() : document->path()) + (document->isModified() ? " *" : "");
        if (index == m_files->count())
            m_files->addItem(index == 0 ? QIcon() : icon("include"), name);
        else if (m_files->itemText(index) != name)
            m_files->setItemText(index, name);
        if (document == currentDocument())
            m_files->setCurrentIndex(index);
    }
}

void TextPane::showOffset(Document *document, int offset)
{
    const QScopedValueRollback placing(m_placing, true);
    showDocument(document);
    m_editor->moveCursorTo(m_editor->binding()->positionOf(offset));
}

void TextPane::showSelection(Session::Origin origin)
{
    const Entry *entry = m_session.selectedEntry();
    m_cursorLeads = false;
    if (!entry || origin == Session::Origin::Text)
        return;
    Document *document = m_session.workspace().documentOf(entry->first.file);
    showOffset(document,
               m_session.workspace().currentOffset(document, m_session.snapshot().line(entry->first).whole.begin));
}

void TextPane::takeFocus()
{
    emit wanted();
    m_editor->setFocus();
}

void TextPane::showPlace(Place place, bool withFocus)
{
    Document *document = m_session.workspace().documentOf(place.file);
    showOffset(document, m_session.workspace().currentOffset(document, place.range.begin));
    if (withFocus)
        takeFocus();
    m_cursorLeads = true;
    selectEntryAtCursor();
}

void TextPane::goToLine(int line)
{
    const int index = std::clamp(line, 1, currentDocument()->lineCount()) - 1;
    showOffset(currentDocument(), currentDocument()->rangeOfLines(index, index).begin);
    takeFocus();
    m_cursorLeads = true;
    selectEntryAtCursor();
}

void TextPane::askForLine()
{
    bool accepted = false;
    const int line =
        QInputDialog::getInt(this, Tr::tr("Go to line"), Tr::tr("Line:"), m_editor->textCursor().blockNumber() + 1, 1,
                             m_editor->blockCount(), 1, &accepted);
    if (accepted)
        goToLine(line);
}

void TextPane::cursorMoved()
{
    if (!m_editor->binding())
        return;
    emit positionChanged();
    if (m_placing || m_editor->binding()->isFollowing())
        return;
    m_cursorLeads = true;
    if (m_editor->binding()->isSettled())
        selectEntryAtCursor();
}

/// Since the snapshot.
bool TextPane::hasSelectedRowChanged() const
{
    const Entry *row = m_session.selectedEntry();
    if (!row || row->shape != Shape::Row)
        return false;
    const Workspace &workspace = m_session.workspace();
    const Document *document = workspace.documentOf(row->first.file);
    const Range range = m_session.snapshot().line(row->first).whole;
    return workspace.currentOffset(document, range.end - 1) - workspace.currentOffset(document, range.begin)
           != range.size() - 1;
}

void TextPane::selectEntryAtCursor()
{
    const int file = m_session.workspace().fileOf(currentDocument());
    if (!m_cursorLeads || !m_session.workspace().isCurrent() || file < 0)
        return;
    m_cursorLeads = false;
    // A column comes and goes in all rows of a table, and the one that was edited should stay selected.
    if (std::exchange(m_undoneInRow, false) && m_session.selectedEntry())
        return;
    if (const Entry *entry = m_session.snapshot().entryAt(m_session.snapshot().lineAt(file, cursorOffset())))
        m_session.select(entry->id, Session::Origin::Text);
}

} // namespace lsb
