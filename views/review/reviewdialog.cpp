#include "views/review/reviewdialog.h"

#include "model/base/tr.h"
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
      m_name(queryEdit(Tr::tr("Revision or file"))), m_report(new ReportView),
      m_lines(textBox("lines", Tr::tr("Changed lines"), {})),
      m_meanings(textBox("meaning", Tr::tr("Changes of meaning"), {})),
      m_copy(new QPushButton(Tr::tr("Copy for a &ticket"))), m_patch(new QPushButton(Tr::tr("Save &patch…")))
{
    session.workspace().drain();
    setWindowTitle(Tr::tr("Review changes"));
    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_report);
    splitter->addWidget(createDetails());
    splitter->setSizes({700, 300});
    QLayout *choice = createChoice(otherRoot);
    QWidget *buttons = createButtons(otherRoot.isEmpty() && session.workspace().isModified());
    setLayout(padded(column(choice, wide(splitter), row(m_copy, m_patch, wide(buttons))), 10));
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
    auto *tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    for (QPlainTextEdit *box : {m_lines, m_meanings})
        tabs->addTab(box, box->accessibleName());
    return tabs;
}

QWidget *ReviewDialog::createButtons(bool offersSave)
{
    m_copy->setObjectName("copyReport");
    m_copy->setAutoDefault(false);
    m_patch->setAutoDefault(false);
    connect(m_copy, &QPushButton::clicked, this, [this] {
        const QStringList parts{m_comparison.report.text(), m_comparison.lines};
        QApplication::clipboard()->setText(Codec::reveal(parts.join("\n\n")));
    });
    connect(m_patch, &QPushButton::clicked, this,
            [this] { saveAsFile(this, Tr::tr("Save patch"), "lsb.resources.patch", m_comparison.patch); });
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    if (offersSave) {
        QPushButton *save = buttons->addButton(Tr::tr("&Save"), QDialogButtonBox::AcceptRole);
        save->setDefault(true);
        save->setFocus();
        connect(addAction({}, QKeySequence::Save), &QAction::triggered, this, &QDialog::accept);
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
    m_name->setPlaceholderText(choice == SomeRevision ? Tr::tr("A branch, a tag or HEAD~3") : Tr::tr("Path"));
    compare();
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
    const bool lacksName = choice != SavedFile && name.isEmpty();
    present({lacksName ? Tr::tr("Name what to compare with.") : Tr::tr("Comparing…")});
    const auto work = Comparison::prepare(m_session, std::array{Saved, Revision, Revision, File}[choice], name);
    m_job.start([this, work, waiting = m_comparison, lacksName] {
        return [this, comparison = lacksName ? waiting : work()] { present(comparison); };
    });
}

void ReviewDialog::present(const Comparison &comparison)
{
    m_comparison = comparison;
    const bool isFine = comparison.error.isEmpty();
    if (isFine)
        m_report->present(comparison.report);
    else
        m_report->setHtml(comparison.error.toHtmlEscaped());
    m_lines->setPlainText(isFine && comparison.lines.isEmpty() ? Tr::tr("No line differs.") : comparison.lines);
    m_meanings->setPlainText(isFine && comparison.meanings.isEmpty() ? Tr::tr("None. Layout and comments do not count.")
                                                                     : comparison.meanings.join('\n'));
    m_copy->setEnabled(isFine);
    m_patch->setEnabled(!comparison.patch.isEmpty());
}

} // namespace lsb
