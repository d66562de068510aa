#include "tests/support/randomfiles.h"

namespace lsb {

namespace {

class UntidyWriter
{
public:
    UntidyWriter(Dice &dice, bool withIncludes) : m_dice(dice), m_withIncludes(withIncludes) {}

    Files write()
    {
        m_text = m_dice.pick({"", "\xEF\xBB\xBF", "# opening\n\n"});
        for (int count = m_dice.below(4); count >= 0; --count)
            placed([this] { section(); });
        while (m_dice.oneIn(2) && (m_text.endsWith('\n') || m_text.endsWith('\r')))
            m_text.chop(1);
        m_files["lsb.resources"] = m_text;
        return m_files;
    }

private:
    using Part = std::function<void()>;

    QByteArray gap() { return m_dice.pick({" ", "   ", "\t", " \t"}); }
    QByteArray fresh(const QByteArray &stem) { return stem + QByteArray::number(++m_serial); }
    QByteArray comment() { return fresh(m_dice.pick({"# note<", "#note<", "# Gr\366\337e<"})) + '>'; }

    void line(const QByteArray &code)
    {
        if (m_dice.oneIn(6))
            m_text += comment() + '\n';
        m_text += m_dice.pick({"", "", "  ", "\t"}) + code;
        m_text += m_dice.oneIn(4) ? gap() + comment() : m_dice.pick({"", " "});
        m_text += m_dice.pick({"\n", "\n", "\r\n"});
    }

    void assign(const QByteArray &key, const QByteArray &value)
    {
        line(key + m_dice.pick({"=", " = ", "\t= ", "    =  "}) + value);
    }

    void assign(SectionKind kind, Key key)
    {
        assign(findKey(kind, key)->name().toUtf8(), validValue(*findKey(kind, key), m_dice));
    }

    void branches(const Part &part, bool needsElse)
    {
        line("#if time(8-18)");
        part();
        if (m_dice.oneIn(3)) {
            line("#elif time(18-20)");
            part();
        }
        if (needsElse || m_dice.oneIn(2)) {
            line("#else");
            part();
        }
        line("#endif");
    }

    /// Returns the line that includes it.
    QByteArray inOwnFile(const Part &part)
    {
        const QByteArray name = fresh("part");
        const QByteArray outer = std::exchange(m_text, {});
        part();
        m_files[name] = std::exchange(m_text, outer);
        return "#INCLUDE \"/nowhere/" + name + '"';
    }

    /// Writes the part as it is, under #if or in a file of its own, and sometimes more than one of these.
    void placed(const Part &part)
    {
        if (m_withIncludes && m_dice.oneIn(5))
            line(inOwnFile([&] { placed(part); }));
        else if (m_dice.oneIn(5))
            branches(part, false);
        else
            part();
    }

    void section()
    {
        const SectionKind kind = m_dice.oneIn(2) ? SectionKind::Limit : allSections()[m_dice.below(5)].kind;
        const QByteArray name = sectionSpec(kind).name().toUtf8();
        line(m_dice.oneIn(4) ? "begin\t" + name.toLower() : "Begin " + name);
        if (kind == SectionKind::Usage)
            usageRows();
        else if (kind == SectionKind::Limit && m_dice.oneIn(2))
            limitTable();
        else
            keys(kind);
        line("End " + name);
    }

    void keys(SectionKind kind)
    {
        assign(m_dice.pick({"NAME", "Name"}), fresh("h"));
        if (kind == SectionKind::Limit)
            return limitKeys();
        if (kind == SectionKind::Pool) {
            assign(kind, Key::Type);
            assign(kind, Key::Distribution);
        }
        placed([&] { assign(kind, Key::Hosts); });
        if (kind != SectionKind::Pool)
            assign(kind, Key::TimeWindow);
    }

    void limitKeys()
    {
        assign(m_dice.pick({"USERS", "PER_USER"}),
               m_dice.pick({"ada", "ada  ben", "ada \\\n  ben cy \\ \r\n dora", "all ~ada"}));
        if (m_withIncludes && m_dice.oneIn(3)) {
            if (m_sharedInclude.isEmpty())
                m_sharedInclude = inOwnFile([this] { assign("QUEUES", "short"); });
            line(m_sharedInclude);
        }
        placed([this] { assign("slots", m_dice.pick({"8", "16"})); });
    }

    void limitTable()
    {
        const Part header = [this] {
            line("NAME" + gap() + m_dice.pick({"USERS", "USERS", "QUEUES"}) + gap() + "SLOTS");
        };
        if (m_dice.oneIn(5))
            branches(header, true);
        else if (m_withIncludes && m_dice.oneIn(5))
            line(inOwnFile(header));
        else
            header();
        for (int row = m_dice.below(3); row >= 0; --row) {
            placed([this] {
                QByteArray cells = fresh("r") + gap();
                cells += m_dice.pick({"ada", "(ada ben)", "( ben )", "chip:a", "-", "()"}) + gap();
                line(cells + m_dice.pick({"4", "-", "100"}));
            });
        }
    }

    void usageRows()
    {
        line("RESOURCE" + gap() + "METHOD");
        for (int row = m_dice.below(2); row >= 0; --row)
            placed([this] { line(fresh("lic") + gap() + "PER_JOB"); });
    }

    Dice &m_dice;
    bool m_withIncludes;
    int m_serial = 0;
    QByteArray m_text;
    QByteArray m_sharedInclude;
    Files m_files;
};

} // namespace

QByteArray untidyFile(Dice &dice)
{
    return UntidyWriter(dice, false).write().first();
}

Files untidyFiles(Dice &dice)
{
    return UntidyWriter(dice, true).write();
}

void makeMistake(QByteArray &bytes, Dice &dice)
{
    static const std::vector<std::pair<QByteArray, QByteArray>> mistakes{
        {"USERS", "USER"},
        {"slots", "slot"},
        {"Begin Limit", "Begin Limits"},
        {"End Limit", "End Pool"},
        {"End Limit", ""},
        {"#endif", ""},
        {"#endif", "#end"},
        {"#else", "# else"},
        {"#if time", "# if time"},
        {"#elif", "#elseif"},
        {"time(8-18)", "time(8:00 - 18:00)"},
        {"all ~ada", "~ada"},
        {"ada ben", "ada, ben"},
        {"ada  ben", "ada ada"},
        {"ada  ben", "ada\302\240ben"},
        {"(ada ben)", "ada ben"},
        {"(ada ben)", "(ada ben"},
        {"PER_JOB", "PER_SLOT"},
        {"slots", "MEM = 10GB\nslots"},
        {"slots", "MEM = 50%\nslots"},
        {"slots", "JOBS 4\nslots"},
        {"slots", "JOBS = 1\nJOBS = 2\nslots"},
        {"slots", "SLOTS_PER_PROCESSOR = 0,5\nslots"},
        {"slots", "LICENSE = [lic,2]\nslots"},
        {"slots", "QUEUES = a \\\nslots"},
        {"End Limit",
         "End Limit\nBegin Limit\nNAME = twice\nJOBS = 1\nEnd Limit\nBegin Limit\nNAME = twice\nJOBS = 2\nEnd Limit"},
        {"End Limit", "End Limit\nBegin Limit\nJOBS = 1\nEnd Limit"},
        {"r1", "r2"},
        {"r2", "r3"},
    };
    const auto &[right, wrong] = mistakes[dice.below(std::ssize(mistakes))];
    if (const qsizetype at = bytes.indexOf(right); at >= 0)
        bytes.replace(at, right.size(), wrong);
}

QByteArray validValue(const KeySpec &key, Dice &dice)
{
    switch (key.kind) {
    case ValueKind::Names: return dice.pick({"ben", "cy ada", "ada ben cy eve", "ada dora", "End"});
    case ValueKind::Count:
    case ValueKind::Slots:
    case ValueKind::SlotsPerCpu:
    case ValueKind::Memory:
    case ValueKind::Minutes: return dice.pick({"0", "8", "123456789"});
    case ValueKind::Resources: return dice.pick({"[lic,2]", "[a,1] [b,2]"});
    case ValueKind::YesNo: return dice.pick({"Y", "N"});
    case ValueKind::PoolType: return dice.pick({"slots", "hosts", "package[slots=2:mem=100]"});
    case ValueKind::Distribution: return dice.pick({"[a,50%] [b,2]", "([a, 1] [b, 10%])"});
    case ValueKind::Loan: return "QUEUES[short] DURATION[10]";
    case ValueKind::Windows: return dice.pick({"8-18", "1:8:00-5:18:00", "20:00-22:00 2:00-4:00"});
    case ValueKind::Measure: return dice.pick({"SLOTS", "JOBS", "lic"});
    case ValueKind::Relation: return dice.pick({">=", "<="});
    case ValueKind::Method: return dice.pick({"PER_JOB", "PER_HOST"});
    case ValueKind::Name:
    case ValueKind::ResourceName: return "renamed";
    case ValueKind::Requirement:
    case ValueKind::Prose:
    case ValueKind::Unchecked: break;
    }
    return "linux";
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
