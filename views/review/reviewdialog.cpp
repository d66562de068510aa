#include "views/review/reviewdialog.h"

#include "model/base/filereader.h"
#include "model/base/linediff.h"
#include "model/base/tr.h"
#include "model/queries/meaningdiff.h"
#include "views/common/decorations.h"
#include "views/common/widgets.h"

#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSyntaxHighlighter>

namespace lsb {

namespace {

class DiffColours : public QSyntaxHighlighter
{
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString &text) override
    {
        QTextCharFormat format;
        if (text.startsWith("--- ") || text.startsWith("+++ ") || text.startsWith("@@"))
            format.setFontWeight(QFont::Bold);
        else if (text.startsWith('+'))
            format.setBackground(QColor(40, 170, 80, 70));
        else if (text.startsWith('-'))
            format.setBackground(QColor(220, 60, 60, 70));
        setFormat(0, int(text.size()), format);
    }
};

QString allLineDiffs(Session &session, const QString &otherRoot)
{
    QString text;
    for (const Document *document : session.workspace().documents()) {
        const QString other =
            otherRoot.isEmpty() || document != session.workspace().root() ? document->path() : otherRoot;
        const FileContent disk = other.isEmpty() ? FileContent() : readFile(other);
        const QString lines = lineDiff(viewOf(disk.bytes), viewOf(document->bytes()), session.codec());
        if (disk.error != 0)
            text += Tr::tr("Cannot read %1. %2").arg(other, fileErrorText(disk.error)) + '\n';
        if (!lines.isEmpty())
            text += "--- " + Tr::tr("%1 on disk").arg(other) + "\n+++ "
                    + Tr::tr("%1 in the editor").arg(document->displayName()) + '\n' + lines;
    }
    return text.isEmpty() ? Tr::tr("No line differs.") : text;
}

QString allMeanings(Session &session, const QString &otherRoot)
{
    AnalysisRequest request = session.workspace().request();
    if (!otherRoot.isEmpty())
        request.source.path = otherRoot;
    request.source.bytes = readFile(request.source.path).bytes;
    request.source.openFiles.clear();
    const SnapshotPointer before = analyse(request);
    if (const QString refusal = before->refusal + session.snapshot().refusal; !refusal.isEmpty())
        return refusal;
    QStringList lines;
    for (const MeaningChange &change :
         compareMeaning(*before, session.snapshot(),
                        session.preferences().clusterZone().offsetFromUtc(QDateTime::currentDateTimeUtc()) / 60,
                        Renames::Recognised))
        lines << change.text();
    return lines.isEmpty() ? Tr::tr("None. Layout and comments do not count.") : lines.join('\n');
}

} // namespace

ReviewDialog::ReviewDialog(QWidget *parent, Session &session, const QString &otherRoot) : QDialog(parent)
{
    session.workspace().drain();
    setWindowTitle(Tr::tr("Review changes"));
    QPlainTextEdit *lines = textBox("lines", Tr::tr("Changed lines"), allLineDiffs(session, otherRoot));
    lines->setFont(fixedFont());
    lines->setTabStopDistance(8 * QFontMetricsF(lines->font()).horizontalAdvance(' '));
    lines->setLineWrapMode(QPlainTextEdit::NoWrap);
    new DiffColours(lines->document());
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    if (otherRoot.isEmpty() && session.workspace().isModified()) {
        QPushButton *save = buttons->addButton(Tr::tr("&Save"), QDialogButtonBox::AcceptRole);
        save->setDefault(true);
        save->setFocus();
        connect(addAction({}, QKeySequence::Save), &QAction::triggered, this, &QDialog::accept);
    }
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    QPlainTextEdit *meaning = textBox("meaning", Tr::tr("Changes of meaning"), allMeanings(session, otherRoot));
    setLayout(padded(column(plainLabel(meaning->accessibleName()), wide(meaning), plainLabel(lines->accessibleName()),
                            wide(lines, 3), buttons),
                     10));
    resize(parent->window()->size() * 0.75);
}

} // namespace lsb
