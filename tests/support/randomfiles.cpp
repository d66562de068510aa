#include "tests/support/randomfiles.h"

namespace lsb {

QByteArray untidyFile(Dice &dice)
{
    int serial = 0;
    QByteArray file = dice.pick({"", "\xEF\xBB\xBF", "# opening\n\n"});
    const auto gap = [&] { return dice.pick({" ", "   ", "\t", " \t"}); };
    const auto comment = [&] {
        return dice.pick({"# note", "#note",
                          "# Gr\xF6\xDF"
                          "e"})
               + '<' + QByteArray::number(++serial) + '>';
    };
    const auto line = [&](const QByteArray &code) {
        if (dice.oneIn(6))
            file += comment() + '\n';
        file += dice.pick({"", "", "  ", "\t"}) + code;
        file += dice.oneIn(4) ? gap() + comment() : dice.pick({"", " "});
        file += dice.pick({"\n", "\n", "\r\n"});
    };
    const auto assign = [&](const QByteArray &key, const QByteArray &value) {
        line(key + dice.pick({"=", " = ", "\t= ", "    =  "}) + value);
    };
    for (int section = dice.below(3); section >= 0; --section) {
        line(dice.pick({"Begin Limit", "begin\tlimit"}));
        if (dice.oneIn(2)) {
            assign(dice.pick({"NAME", "Name"}), 'h' + QByteArray::number(++serial));
            assign("USERS", dice.pick({"ada", "ada  ben", "ada \\\n  ben cy \\ \r\n dora", "all ~ada"}));
            const bool timed = dice.oneIn(3);
            if (timed)
                line("#if time(8-18)");
            assign("slots", "8");
            if (timed)
                line("#endif");
        } else {
            line("NAME" + gap() + "USERS" + gap() + "SLOTS");
            for (int row = dice.below(3); row >= 0; --row) {
                QByteArray cells = 'r' + QByteArray::number(++serial) + gap();
                cells += dice.pick({"ada", "(ada ben)", "( ben )", "-", "()"}) + gap();
                line(cells + dice.pick({"4", "-", "100"}));
            }
        }
        line("End Limit");
    }
    while (dice.oneIn(2) && (file.endsWith('\n') || file.endsWith('\r')))
        file.chop(1);
    return file;
}

QByteArray hostileBytes(Dice &dice)
{
    QByteArray bytes;
    for (int count = dice.below(60); count > 0; --count) {
        bytes += dice.oneIn(12) ? QByteArray(1, char(dice.below(256)))
                                : dice.pick({"Begin Limit\n",
                                             "End Limit\n",
                                             "NAME = a\n",
                                             "NAME SLOTS\n",
                                             "a 5\n",
                                             "SLOTS",
                                             "=",
                                             "(",
                                             ")",
                                             " ",
                                             "\t",
                                             "\\",
                                             "#",
                                             "\n",
                                             "\n",
                                             "\r\n",
                                             "\r",
                                             "#if time(8-18)\n",
                                             "#else\n",
                                             "#endif\n",
                                             "\xC2\xA0",
                                             "\xE2\x80\xA8",
                                             "\xE2\x80\xA9",
                                             "\xEF\xBB\xBF",
                                             "\xEF\x9E\x80",
                                             "\xEF\xA0\x81",
                                             "\xF0\x9F\x98\x80",
                                             "\xC3",
                                             "\xB6",
                                             "\xED\xA0\x80"});
    }
    return bytes;
}

} // namespace lsb
