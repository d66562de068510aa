#include "views/text/textpane.h"

#include "model/base/tr.h"
#include "model/structure/timewords.h"
#include "model/words/clusterwords.h"
#include "views/common/decorations.h"
#include "views/common/parts.h"
#include "views/common/widgets.h"

#include <QFileInfo>
#include <QInputDialog>
#include <QLabel>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBlock>
#include <QTimer>

namespace lsb {

TextPane::TextPane(Session &session)
    : m_session(session), m_files(comboBox(Tr::tr("File on display"))), m_notice(hintLabel()),
      m_editor(new TextEditor(session)), m_findBar(new FindBar(session, m_editor))
{
    m_files->setObjectName("files");
    m_files->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_editor->setFrameShape(QFrame::NoFrame);
    m_notice->setObjectName("otherFileNotice");
    m_notice->setFont(fontOf(Type::Small));
    m_notice->setContentsMargins(space::gap, space::tight, space::gap, space::tight);
    m_notice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLayout(spaced(column(m_files, m_notice, wide(m_editor), m_findBar), 0));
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
    connect(&session, &Session::spotRequested, this, &TextPane::showSpot);
    connect(&session, &Session::encodingChanged, this, [this] {
        const int line = m_editor->textCursor().blockNumber();
        for (const auto &[document, binding] : m_bindings)
            binding->reload();
        showOffset(currentDocument(), currentDocument()->rangeOfLines(line, line).begin);
    });
    connect(m_editor, &QPlainTextEdit::cursorPositionChanged, this, &TextPane::cursorMoved);
    connect(m_files, &QComboBox::activated, this, [this](int index) {
        if (Document *document = m_session.workspace().documentWith(m_files->itemData(index).toString()))
            showDocument(document);
    });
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
    const Workspace &workspace = m_session.workspace();
    // Each with its identity. Those of the cluster keep their places, whether they are open or not.
    std::vector<std::pair<QString, QString>> files;
    QSet<QString> modified;
    for (const Document *document : workspace.documents()) {
        if (!workspace.clusterFileOf(document))
            files.emplace_back(files.empty() ? document->displayName() : document->path(), document->identity());
        if (document->isModified())
            modified << document->identity();
    }
    const std::size_t firstOfCluster = files.size();
    for (const Cluster::File &file : m_session.snapshot().cluster->files) {
        if (!file.identity.isEmpty() && std::ranges::count(files | std::views::values, file.identity) == 0)
            files.emplace_back(file.isIncluded ? file.path : QFileInfo(file.path).fileName(), file.identity);
    }

    m_files->setVisible(files.size() > 1);
    while (m_files->count() > std::ssize(files))
        m_files->removeItem(m_files->count() - 1);
    for (int index = 0; index < std::ssize(files); ++index) {
        const auto &[title, identity] = files[index];
        const QString name = title + (modified.contains(identity) ? " *" : "");
        if (index == m_files->count())
            m_files->addItem({});
        if (m_files->itemText(index) != name || m_files->itemData(index) != identity) {
            m_files->setItemText(index, name);
            m_files->setItemData(index, identity);
            m_files->setItemIcon(index, index == 0 ? QIcon()
                                                   : icon(std::cmp_less(index, firstOfCluster) ? "include" : "text"));
        }
        if (identity == currentDocument()->identity())
            m_files->setCurrentIndex(index);
    }
    showNotice();
}

void TextPane::showNotice()
{
    const Cluster::File *file = m_session.workspace().clusterFileOf(currentDocument());
    QString text =
        file ? Tr::tr("lsbedit reads names and slot limits from this file. It does not check it as LSF would.")
             : QString();
    if (file && file->gap != Cluster::Gap::None)
        text += '\n' + capitalised(describeGap(*file)) + '.';
    if (text != m_notice->text() || text.isEmpty() != m_notice->isHidden())
        setOptionalText(m_notice, text);
}

/// Without the focus, there is no cursor to see.
void TextPane::markWordAtCursor()
{
    const QTextCursor cursor = m_editor->textCursor();
    const QString word = m_editor->wordAtCursor();
    if (cursor.block().text().mid(cursor.positionInBlock()).startsWith(word))
        m_editor->moveCursorTo(cursor.position(), cursor.position() + int(word.size()));
}

void TextPane::showSpot(const QString &identity, int offset, bool withFocus)
{
    Document *document = m_session.workspace().documentWith(identity);
    if (!document)
        return;
    emit wanted();
    showOffset(document, m_session.workspace().currentOffset(document, offset));
    m_editor->centerCursor();
    if (withFocus)
        takeFocus();
    else
        markWordAtCursor();
    m_cursorLeads = true;
    selectEntryAtCursor();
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
