#include "views/review/conflictdialog.h"

#include "model/base/tr.h"
#include "parser/sourcetext.h"
#include "views/common/parts.h"
#include "views/common/widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace lsb {

namespace {

class ConflictDialog : public QDialog
{
public:
    ConflictDialog(QWidget *parent, const Merge &merge, const Codec &codec)
        : QDialog(parent), m_merge(merge), m_codec(codec), m_heading(plainLabel()),
          m_mine(pane("mine", Tr::tr("Your lines"))), m_theirs(pane("theirs", Tr::tr("The lines on disk")))
    {
        showAsPage(this);
        setWindowTitle(Tr::tr("Merge the changes"));
        auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto *sides = row(side(m_mine, Tr::tr("Keep &yours"), Merge::Side::Mine),
                          side(m_theirs, Tr::tr("Take &these"), Merge::Side::Theirs));
        setLayout(padded(column(m_heading, wide(holding(sides)), buttons)));
        resize(parent->width() * 3 / 4, parent->height() / 2);
        showNext();
    }

    const std::vector<Merge::Side> &choices() const { return m_choices; }

private:
    static QPlainTextEdit *pane(const QString &objectName, const QString &name)
    {
        QPlainTextEdit *box = textBox(objectName, name, {});
        box->setFont(fixedFont());
        box->setLineWrapMode(QPlainTextEdit::NoWrap);
        box->setPlaceholderText(Tr::tr("Deleted on this side"));
        return box;
    }

    QLayout *side(QPlainTextEdit *lines, const QString &text, Merge::Side choice)
    {
        auto *button = new QPushButton(text);
        button->setObjectName(lines->objectName());
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, choice] {
            m_choices.push_back(choice);
            showNext();
        });
        return column(plainLabel(lines->accessibleName()), wide(lines), row(button, Stretch()));
    }

    void showNext()
    {
        if (m_choices.size() == m_merge.conflicts().size())
            return accept();
        const Merge::Conflict &conflict = m_merge.conflicts()[m_choices.size()];
        m_heading->setText(Tr::tr("Conflict %1 of %2, at line %3. All other changes of both sides are kept.")
                               .arg(m_choices.size() + 1)
                               .arg(m_merge.conflicts().size())
                               .arg(conflict.line));
        m_mine->setPlainText(m_codec.decode(viewOf(conflict.mine)));
        m_theirs->setPlainText(m_codec.decode(viewOf(conflict.theirs)));
    }

    const Merge &m_merge;
    Codec m_codec;
    QLabel *m_heading;
    QPlainTextEdit *m_mine;
    QPlainTextEdit *m_theirs;
    std::vector<Merge::Side> m_choices;
};

} // namespace

std::optional<std::vector<Merge::Side>> askAboutConflicts(QWidget *parent, const Merge &merge, const Codec &codec)
{
    if (merge.conflicts().empty())
        return std::vector<Merge::Side>();
    ConflictDialog dialog(parent, merge, codec);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.choices()) : std::nullopt;
}

} // namespace lsb
