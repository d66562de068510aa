#include "views/problems/ruledialog.h"

#include "model/base/tr.h"
#include "model/structure/valuetext.h"
#include "views/common/parts.h"
#include "views/common/widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFile>

namespace lsb {

namespace {

/// The wrong and the right one, as docs/rules.md writes them.
QStringList exampleCells(const QString &id)
{
    QFile manual(":/docs/rules.md");
    if (!manual.open(QIODevice::ReadOnly))
        return {};
    const QString row =
        QString(manual.readAll()).section("### " + id + '\n', 1).section("|---|---|\n", 1).section('\n', 0, 0);
    return row.mid(2).left(row.size() - 4).split(" | ");
}

QString asFileText(const QString &cell)
{
    QStringList lines;
    QStringList closing;
    for (const QString &part : cell.split("<br>")) {
        const QString text = part.mid(1, part.size() - 2);
        if (part.startsWith('`')) {
            lines << text;
            continue;
        }
        lines += std::exchange(closing, {});
        if (text.startsWith("file ")) {
            lines << "\n--- " + text.section(' ', 1);
        } else {
            const auto [begin, end] = sectionFrame(text);
            lines << begin;
            closing << end;
        }
    }
    return (lines + closing).join('\n');
}

QLayout *example(const QString &objectName, const QString &title, const QString &cell)
{
    QPlainTextEdit *box = textBox(objectName, title, asFileText(cell));
    box->setFont(fixedFont());
    box->setLineWrapMode(QPlainTextEdit::NoWrap);
    return column(plainLabel(title), wide(box));
}

} // namespace

void explainRule(QWidget *parent, const Finding &finding)
{
    QDialog dialog(parent);
    showAsPage(&dialog);
    dialog.setWindowTitle(Tr::tr("The rule %1").arg(finding.ruleId()));
    QLabel *message = plainLabel(finding.message());
    message->setFont(boldFont());
    QLabel *basis =
        plainLabel(Tr::tr("Basis: %1. No rule was checked on a real cluster.").arg(basisLabel(finding.basis())));
    basis->setObjectName("basis");
    const QStringList cells = exampleCells(finding.ruleId());
    QWidget *examples = holding(row(example("wrong", Tr::tr("An example that the rule reports"), cells.value(0)),
                                    example("right", Tr::tr("One that it does not"), cells.value(1))));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    dialog.setLayout(padded(column(message, basis, wide(examples), buttons)));
    dialog.resize(space::letters(100), space::line() * 22);
    dialog.exec();
}

} // namespace lsb
