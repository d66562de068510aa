#include "views/review/reviewdialog.h"

#include "model/base/tr.h"
#include "views/common/parts.h"
#include "views/common/pdf.h"
#include "views/common/progress.h"
#include "views/common/widgets.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QSplitter>
#include <QSyntaxHighlighter>
#include <QTabWidget>

namespace lsb {

namespace {

enum Side { SavedFile, Head, SomeRevision, OtherFile };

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

} // namespace

ReviewDialog::ReviewDialog(QWidget *parent, Session &session, const QString &otherRoot)
    : QDialog(parent), m_session(session),
      m_against(comboBox(Tr::tr("Compare with"), {Tr::tr("the saved file"), Tr::tr("git HEAD"),
                                                  Tr::tr("a git revision"), Tr::tr("another file")})),
      m_name(queryEdit(Tr::tr("Revision or file"))), m_report(new ReviewPage),
      m_lines(textBox("lines", Tr::tr("Changed lines"), {})),

      m_copy(new QPushButton(Tr::tr("Copy for a &ticket"))), m_pdf(new QPushButton(Tr::tr("Save as P&DF…"))),
      m_patch(new QPushButton(Tr::tr("Save &patch…")))
{
    session.workspace().drain();
    setWindowTitle(Tr::tr("Review changes"));
    QLayout *choice = createChoice(otherRoot);
    QWidget *buttons = createButtons(otherRoot.isEmpty() && session.workspace().isModified());
    setLayout(padded(column(choice, createProgress(), wide(m_report, 3), createDetails(), wide(m_lines, 2),
                            row(m_copy, m_pdf, m_patch, wide(buttons))),
                     10));
    layout()->setSpacing(8);
    orderTabs(this);
    resize(parent->window()->size() * 0.88);
    compare();
}

QLayout *ReviewDialog::createChoice(const QString &otherRoot)
{
    m_against->setObjectName("against");
    m_against->setCurrentIndex(otherRoot.isEmpty() ? SavedFile : OtherFile);
    m_name->setObjectName("baseline");
    m_name->setText(otherRoot);
    m_name->setVisible(!otherRoot.isEmpty());
    QToolButton *browseButton = iconButton("open", Tr::tr("Choose a file"));
    m_browse = browseButton;
    m_browse->setVisible(!otherRoot.isEmpty());
    auto *label = new QLabel(Tr::tr("Compare &with"));
    label->setBuddy(m_against);
    connect(m_against, &QComboBox::currentIndexChanged, this, &ReviewDialog::choose);
    connect(m_name, &QLineEdit::textChanged, this, &ReviewDialog::compare);
    connect(browseButton, &QToolButton::clicked, this, &ReviewDialog::browse);
    return row(label, m_against, wide(m_name, 2), m_browse, Stretch());
}

QWidget *ReviewDialog::createDetails()
{
    m_lines->setFont(fixedFont());
    m_lines->setTabStopDistance(8 * QFontMetricsF(m_lines->font()).horizontalAdvance(' '));
    m_lines->setLineWrapMode(QPlainTextEdit::NoWrap);
    new DiffColours(m_lines->document());
    QToolButton *fold = disclosure(m_lines->accessibleName(), m_lines);
    fold->setObjectName("showLines");
    return fold;
}

QWidget *ReviewDialog::createProgress()
{
    m_progress = new QProgressBar;
    m_progress->setAccessibleName(Tr::tr("Comparing…"));
    QToolButton *cancel = textButton(Tr::tr("Cancel"));
    cancel->setObjectName("cancelReview");
    m_waiting = holding(row(wide(m_progress), cancel));
    m_waiting->hide();
    m_ticker.setInterval(std::chrono::milliseconds(500));
    connect(&m_ticker, &QTimer::timeout, this, [this] {
        m_progress->setRange(0, m_done->back());
        m_progress->setValue(m_done->front());
        m_waiting->show();
    });
    connect(cancel, &QToolButton::clicked, this, [this] {
        m_job.cancel();
        present({Tr::tr("The comparison was cancelled.")});
    });
    return m_waiting;
}

void ReviewDialog::hideEvent(QHideEvent *event)
{
    if (!event->spontaneous())
        m_job.cancel();
    QDialog::hideEvent(event);
}

QWidget *ReviewDialog::createButtons(bool offersSave)
{
    m_copy->setObjectName("copyReport");
    m_copy->setAutoDefault(false);
    m_patch->setAutoDefault(false);
    connect(m_copy, &QPushButton::clicked, this,
            [this] { QApplication::clipboard()->setText(Codec::reveal(m_comparison.review.text())); });
    m_pdf->setObjectName("reviewPdf");
    m_pdf->setAutoDefault(false);
    connect(m_pdf, &QPushButton::clicked, this, [this] {
        const QString title = Tr::tr("Changes to %1, %2")
                                  .arg(m_session.workspace().root()->displayName(),
                                       QLocale().toString(m_session.today(), QLocale::ShortFormat));
        saveAsFile(this, Tr::tr("Save as PDF"), "review.pdf",
                   [review = m_comparison.review, title](const std::stop_token &stop) {
                       return pdfOf(review.html(title), stop);
                   });
    });
    connect(m_patch, &QPushButton::clicked, this, [this] {
        saveAsFile(this, Tr::tr("Save patch"), "lsb.resources.patch",
                   [patch = m_comparison.patch](const std::stop_token &) { return patch; });
    });
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    if (offersSave) {
        m_save = buttons->addButton(Tr::tr("&Save"), QDialogButtonBox::AcceptRole);
        m_save->setDefault(true);
        m_save->setFocus();
        connect(addAction({}, QKeySequence::Save), &QAction::triggered, m_save, &QPushButton::click);
    }
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return buttons;
}

void ReviewDialog::keyPressEvent(QKeyEvent *event)
{
    // Enter after a revision's name must not save the file.
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!isEnter || !(m_name->hasFocus() || m_against->hasFocus()))
        QDialog::keyPressEvent(event);
}

void ReviewDialog::choose(int choice)
{
    m_name->setVisible(choice >= SomeRevision);
    m_browse->setVisible(choice == OtherFile);
    m_name->clear();
    m_name->setPlaceholderText(choice == SomeRevision ? Tr::tr("A branch, a tag, HEAD~3 or OLD..NEW") : Tr::tr("Path"));
    compare();
}

void ReviewDialog::compareWithRevision(const QString &revision)
{
    m_against->setCurrentIndex(SomeRevision);
    m_name->setText(revision);
}

void ReviewDialog::browse()
{
    const QString path = QFileDialog::getOpenFileName(this, Tr::tr("Choose a file"),
                                                      QFileInfo(m_session.workspace().root()->path()).path());
    if (!path.isEmpty())
        m_name->setText(path);
}

void ReviewDialog::compare()
{
    using enum Comparison::Against;
    const int choice = m_against->currentIndex();
    const QString name = choice == Head ? "HEAD" : m_name->text().trimmed();
    // What two commits differ in is not what would be saved.
    if (m_save)
        m_save->setEnabled(choice != SomeRevision || !name.contains(".."));
    const bool lacksName = choice != SavedFile && name.isEmpty();
    present({lacksName ? Tr::tr("Name what to compare with.") : Tr::tr("Comparing…")});
    const auto work = Comparison::prepare(m_session, std::array{Saved, Revision, Revision, File}[choice], name);
    if (lacksName)
        return m_job.cancel();
    m_done = std::make_shared<std::array<std::atomic_int, 2>>();
    m_ticker.start();
    m_job.start([this, work, done = m_done](const std::stop_token &stop) {
        const auto note = [&done](int finished, int all) {
            done->front() = finished;
            done->back() = all;
        };
        return [this, comparison = work({.budget = Budget(stop), .progress = note})] { present(comparison); };
    });
}

void ReviewDialog::present(const Comparison &comparison)
{
    m_comparison = comparison;
    m_ticker.stop();
    m_waiting->hide();
    const bool isFine = comparison.error.isEmpty();
    if (isFine)
        m_report->present(comparison.review);
    else
        m_report->setHtml(comparison.error.toHtmlEscaped());
    m_lines->setPlainText(isFine && comparison.lines.isEmpty() ? Tr::tr("No line differs.") : comparison.lines);
    m_pdf->setEnabled(isFine);
    m_copy->setEnabled(isFine);
    m_patch->setEnabled(!comparison.patch.isEmpty());
}

} // namespace lsb
