#include "model/edit/fixes/fixes.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/config/guarantees.h"
#include "model/edit/ends/expiry.h"
#include "model/edit/entries/freshnames.h"
#include "model/edit/entries/structureedits.h"
#include "model/edit/entries/takingback.h"
#include "model/edit/grants/ending.h"
#include "model/edit/text/extents.h"
#include "model/edit/text/layout.h"
#include "model/edit/values/valueedits.h"
#include "model/rules/capwords.h"
#include "model/rules/rule.h"
#include "model/structure/commentedout.h"
#include "model/structure/valuetext.h"
#include "model/structure/windowtext.h"
#include "parser/cells.h"

namespace lsb {

namespace {

class Fixer
{
public:
    Fixer(const Snapshot &snapshot, const Finding &finding)
        : m_snapshot(snapshot), m_finding(finding), m_line(snapshot.lineAt(finding.place)),
          m_entry(finding.subject.entry), m_value(finding.subject.value)
    {
    }

    std::vector<Fix> fixes() &&
    {
        switch (m_finding.rule) {
        case Rule::MissingEnd: addEnd(); break;
        case Rule::SwallowedKey:
        case Rule::SwallowedEnd: dropBackslash(); break;
        case Rule::MissingEndif: addEndif(); break;
        case Rule::UnknownSection: renameSection(); break;
        case Rule::UnknownKey: renameKey(); break;
        case Rule::TooManyCells: groupCells(); break;
        case Rule::DirectiveLookalike: makeDirective(); break;
        case Rule::WindowsOverlap: mergeWindows(); break;
        case Rule::BadCondition: makeComment(); break;
        case Rule::CarriageReturnLines: convertLineEnds(); break;
        case Rule::DashValue: offer(Tr::tr("Remove the line"), removeCode(m_snapshot, m_line)); break;
        case Rule::PercentNeedsPerHost:
        case Rule::PerProcessorNeedsPerHost: usePerHost(); break;
        case Rule::DuplicateName:
        case Rule::DuplicateLimitName:
        case Rule::DuplicatePolicyName:
        case Rule::NameDiffersInCase: rename(); break;
        case Rule::UnreachableLimit:
        case Rule::UnreachableForOneUser: excludeFromTighter(); break;
        case Rule::UnusableGuarantee:
        case Rule::UnusableGuarantees: matchGuaranteeAndLimit(); break;
        case Rule::Expired: offer(Tr::tr("Take it back"), takeBack(m_snapshot, *m_entry)); break;
        case Rule::ExpiredGrant: endGrant(); break;
        case Rule::ExpiredValue:
            offer(Tr::tr("Restore the old values"),
                  restoreValues(m_snapshot, *m_entry,
                                QDate::fromString(toText(m_finding.arguments.front()), Qt::ISODate)));
            break;
        case Rule::ExpiredAndChanged:
            offer(Tr::tr("Remove the end date"), removeOutdatedMarks(m_snapshot, *m_entry));
            break;
        case Rule::StarvedPool:
            moveUp();
            break;
            // Any other rule has a fix only if it knows what was meant.
        default: correct(); break;
        }
        return std::move(m_fixes);
    }

private:
    void offer(const QString &title, Plan plan, std::optional<ListExtension> extension = {})
    {
        if (plan.isRefused() || plan.replacements.empty())
            return;
        if (plan.aim.fates.empty())
            aimAtFinding(plan.aim);
        // The fix's title says what it does.
        for (const SideEffect effect :
             {SideEffect::WidensScope, SideEffect::WidensTimes, SideEffect::SharesCounter, SideEffect::SwitchesOff})
            plan.aim.intend(effect);
        plan.aim.ending = Ending::SameDay;
        plan.aim.mends = &m_finding;
        m_fixes.push_back({title, std::move(plan), std::move(extension)});
    }

    /// The further out a fault lies, the more its repair may change.
    void aimAtFinding(Aim &aim) const
    {
        const bool isDirective = m_line.isValid() && m_snapshot.line(m_line).isDirective();
        const bool concernsFile =
            m_finding.rule == Rule::DirectiveLookalike || m_finding.rule == Rule::CarriageReturnLines;
        aim.rereadsFile = !m_entry || isDirective || concernsFile;
        aim.revealsFaults =
            aim.rereadsFile || (!m_value && m_entry->shape != Shape::Row) || m_snapshot.garbledLines.contains(m_line);
        aim.addsEntries = aim.revealsFaults;
        if (m_entry)
            aim.mean(m_snapshot, *m_entry, {Fate::Kind::Rewritten});
    }

    static QString changeTo(std::string_view text)
    {
        return text.size() > 60 ? Tr::tr("Correct it") : Tr::tr("Change to \"%1\"").arg(toText(text));
    }

    QString correctionTitle() const
    {
        if (m_finding.correction->empty())
            return Tr::tr("Remove it");
        return m_finding.rule == Rule::TypographicCharacter ? Tr::tr("Use plain characters")
                                                            : changeTo(*m_finding.correction);
    }

    /// Whether the correction is one within a value's words, and not one of its key or its parentheses.
    bool correctsValue() const
    {
        if (!m_value || !m_value->spec || m_finding.rule == Rule::ResourceCellParentheses
            || m_finding.rule == Rule::TypographicCharacter)
            return false;
        const Range value = m_snapshot.placeOf(m_finding.subject).range;
        return m_finding.place.range.begin >= value.begin && m_finding.place.range.end <= value.end;
    }

    /// The value with the correction in it. It may be continued over several lines.
    std::string correctedValue() const
    {
        const std::string_view text = m_value->text;
        const auto positionOf = [&](int offset) {
            const auto isBefore = [&](const char &c) {
                return m_snapshot.placeOf(m_line, {&c, 1}).range.begin < offset;
            };
            return std::ranges::partition_point(text, isBefore);
        };
        const std::string head(text.begin(), positionOf(m_finding.place.range.begin));
        return head + *m_finding.correction + std::string(positionOf(m_finding.place.range.end), text.end());
    }

    Plan settingValue(const std::string &text) const
    {
        const std::vector<ValuePlace> all = valuePlacesOf(m_snapshot, *m_entry, *m_value->spec);
        const int slot = int(std::ranges::find(all, m_value, &ValuePlace::value) - all.begin());
        return setValues(m_snapshot, *m_entry, {{m_value->spec, text, slot}});
    }

    void correct()
    {
        if (!m_finding.correction)
            return;
        // Through the planner, a bare cell that gains a blank gets its parentheses, and continuations stay.
        if (correctsValue() && readOnlyReason(m_snapshot, *m_entry).isEmpty())
            offer(correctionTitle(), settingValue(correctedValue()));
        else
            offer(correctionTitle(), Plan::replacing(m_finding.place, *m_finding.correction));
    }

    bool isDoubledBegin() const
    {
        const std::vector<Section> &sections = m_snapshot.tree.sections;
        const auto own = sections.begin() + m_entry->section;
        return own->statements.empty() && own + 1 != sections.end() && sameWord(own->name, (own + 1)->name);
    }

    void addEnd()
    {
        const Section &section = m_snapshot.tree.sections[m_entry->section];
        if (isDoubledBegin())
            return offer(Tr::tr("Remove the line"), removeCode(m_snapshot, m_line));
        const std::string end = "End " + std::string(section.name);
        const std::string_view indentation = indentationOf(m_snapshot.text(m_line.file), m_snapshot.line(m_line));
        offer(Tr::tr("Add \"%1\"").arg(toText(end)),
              insertLines(m_snapshot, section.last.file, m_snapshot.line(section.last).whole.end,
                          std::string(indentation) + end + '\n'));
    }

    void dropBackslash()
    {
        const std::string_view joined = m_snapshot.text(m_line.file).text(m_finding.place.range);
        if (!contains(joined, "\n"))
            return;
        const int at = m_finding.place.range.begin + int(joined.rfind('\\'));
        offer(Tr::tr("Remove the backslash"), Plan::replacing({m_line.file, {at, at + 1}}, {}));
    }

    /// Inside a section, before its End. Outside, after the first section of the last branch.
    void addEndif()
    {
        const Tree &tree = m_snapshot.tree;
        const Block &block = tree.blocks[std::ranges::find(tree.branches, m_line, &Branch::directive)->block];
        const LineRef lastDirective = tree.branches[block.branches.back()].directive;
        LineRef after = lastDirective;
        if (m_entry)
            after = lastBodyLine(m_snapshot, *m_entry);
        else if (const auto first = std::ranges::find(tree.sections, block.branches.back(), &Section::branch);
                 first != tree.sections.end())
            after = first->last;
        if (after.file != lastDirective.file || after < lastDirective)
            return;
        offer(Tr::tr("Add #endif after line %1").arg(m_snapshot.lineNumber(after)),
              insertLines(m_snapshot, after.file, m_snapshot.line(after).whole.end, "#endif\n"));
    }

    void renameSection()
    {
        if (!m_finding.correction)
            return;
        Plan plan = Plan::replacing(m_finding.place, *m_finding.correction);
        const Line &end = m_snapshot.line(m_entry->last);
        if (end.kind == LineKind::End && !end.argument().empty())
            plan.replace(m_snapshot.placeOf(m_entry->last, end.argument()), *m_finding.correction);
        offer(changeTo(*m_finding.correction), plan);
    }

    void renameKey()
    {
        const KeySpec *key = m_finding.correction ? findKey(m_entry->kind, *m_finding.correction) : nullptr;
        if (!key)
            return;
        const auto hasIt = [&](const Value &value) {
            return value.spec && (value.spec == key || value.spec == key->twin())
                   && value.activity.overlaps(m_value->activity) != Overlap::Never;
        };
        const auto listsIt = [&](const Header &header) { return header.line == m_line && header.columnOf(key) >= 0; };
        if (std::ranges::none_of(m_entry->values, hasIt)
            && std::ranges::none_of(m_snapshot.headersOf(*m_entry), listsIt))
            correct();
    }

    /// Each name column that could take the surplus cells gets its own offer.
    void groupCells()
    {
        const std::vector<Column> &columns = m_snapshot.headers[m_entry->header].columns;
        const std::vector<std::string_view> cells = splitCells(m_snapshot.line(m_line).code).cells;
        const std::size_t surplus = cells.size() - columns.size();
        for (std::size_t group = 0; group < columns.size() && cells.size() > columns.size(); ++group) {
            const KeySpec *key = columns[group].spec;
            if (!key || (key->kind != ValueKind::Names && key->kind != ValueKind::Resources))
                continue;
            const auto run = std::span(cells).subspan(group, surplus + 1);
            const std::string_view text = spanning(run.front(), run.back());
            const auto isNoName = [](std::string_view cell) {
                return cell == "-" || containsAny(cell, "([") || wholeNumber(cell);
            };
            bool fits = key->kind == ValueKind::Resources ? parsePairs(text).malformed.empty()
                                                          : std::ranges::none_of(run, isNoName);
            for (std::size_t i = 0; i < columns.size(); ++i)
                fits &= i == group || couldBeCell(columns[i].spec, cells[i < group ? i : i + surplus]);
            const Range range = m_snapshot.placeOf(m_line, text).range;
            Plan plan;
            plan.insert(m_line.file, range.begin, "(");
            plan.insert(m_line.file, range.end, ")");
            if (fits)
                offer(Tr::tr("Make (%1) the cell of %2").arg(toText(simplified(text.substr(0, 60))), key->name()),
                      plan);
        }
    }

    /// Only if its #endif is there: otherwise the whole block was commented out on purpose.
    void makeDirective()
    {
        const bool stray = std::ranges::any_of(m_snapshot.tree.faults, [&](const TreeFault &p) {
            return p.fault.kind == Syntax::StrayDirective && p.line > m_line;
        });
        if (stray || startsWithWord(m_finding.correction.value_or(""), "#include"))
            correct();
    }

    void makeComment()
    {
        const Line &line = m_snapshot.line(m_line);
        const auto branch = std::ranges::find(m_snapshot.tree.branches, m_line, &Branch::directive);
        if (line.kind == LineKind::If && !branch->closer.isValid() && !contains(line.code, "time("))
            offer(Tr::tr("Make it a comment"),
                  Plan::replacing(m_snapshot.placeOf(m_line, line.code.substr(0, 1)), "# "));
    }

    void mergeWindows()
    {
        const std::string merged = m_value ? mergedWindows(parseWindowValue(m_value->text)) : "";
        if (!merged.empty())
            offer(Tr::tr("Merge the windows"), settingValue(merged));
    }

    void convertLineEnds()
    {
        std::string text(m_snapshot.text(m_line.file).text());
        std::ranges::replace(text, '\r', '\n');
        offer(Tr::tr("Convert the line ends to LF"), Plan::replacing({m_line.file, {0, int(text.size())}}, text));
    }

    void usePerHost()
    {
        const KeySpec *perHost = findKey(SectionKind::Limit, Key::PerHost);
        const std::vector<ValuePlace> all = valuePlacesOf(m_snapshot, *m_entry, *perHost);
        Plan plan;
        for (int i = 0; i < std::ssize(all); ++i) {
            const bool filled = all[i].value && !cellContent(all[i].value->text).empty();
            if (!filled || all[i].value->spec != perHost)
                plan.add(
                    setValues(m_snapshot, *m_entry, {{perHost, std::string(filled ? all[i].value->text : "all"), i}}));
        }
        offer(m_entry->find(Key::Hosts) ? Tr::tr("Change HOSTS to PER_HOST")
                                        : Tr::tr("Add \"%1\"").arg("PER_HOST = all"),
              plan);
    }

    void rename()
    {
        const std::string fresh = FreshNames(m_snapshot, m_entry->kind).after(m_value->text);
        const bool isEditable = readOnlyReason(m_snapshot, *m_entry).isEmpty();
        // A name that repeats because its file is included twice would only repeat again.
        if (m_finding.place != m_finding.related)
            offer(Tr::tr("Rename to %1").arg(toText(fresh)),
                  isEditable ? settingValue(fresh) : Plan::replacing(m_finding.place, fresh));
    }

    /// Either the limit is too low, or the share too high.
    void matchGuaranteeAndLimit()
    {
        const auto &[guarantee, usable] = *m_finding.unusable;
        const auto [limit, amount] = m_finding.other;
        if (amount && amount->key() == Key::Slots && !limit->find(Key::PerUser)) {
            const Batch raise{
                {BatchItem::setting(m_snapshot, *limit, *amount->spec, amount, std::to_string(guarantee.amount))}};
            offer(Tr::tr("Raise %1 to %2").arg(m_snapshot.title(*limit), countText(guarantee.amount)),
                  planBatch(m_snapshot, raise));
        }
        // Each pool keeps its part of the whole.
        Batch lowering;
        qint64 units = 0;
        for (const Guarantee::Part &part : guarantee.parts) {
            const auto &[pool, shares] = part.subject;
            units = qint64(static_cast<long double>(part.units) * usable / guarantee.amount);
            lowering.items.push_back(
                BatchItem::setting(m_snapshot, *pool, *shares->spec, shares,
                                   respelled(shares->text, {part.share.amount}, {std::to_string(units)})));
        }
        const QString name = toText(guarantee.serviceClass);
        offer(guarantee.parts.size() == 1 ? Tr::tr("Lower the share of %1 to %2").arg(name, countText(units))
                                          : Tr::tr("Lower the shares of %1 to %2 in all")
                                                .arg(name, amountText(guarantee.resource, double(usable))),
              planBatch(m_snapshot, lowering));
    }

    /// Only if the two limits differ in one list: otherwise the exclusion would free more than the exception covers.
    void excludeFromTighter()
    {
        if (!m_finding.other.entry)
            return;
        const Entry &tight = *m_finding.other.entry;
        const Value *narrower = nullptr;
        const Value *general = nullptr;
        for (const Value &own : m_entry->values) {
            if (!own.spec->isConsumer())
                continue;
            const Value *other = tight.find(own.key()) ? tight.find(own.key()) : tight.find(own.spec->twin()->key);
            if (other && words(other->text) == words(own.text))
                continue;
            if (!other || narrower)
                return;
            narrower = &own;
            general = other;
        }
        if (!narrower)
            return;
        std::vector<std::string> names;
        std::vector<std::string> exclusions;
        for (const ListedName &listed : parseNames(narrower->text)) {
            if (listed.isExcluded() || listed.name == "all")
                return;
            exclusions.push_back('~' + std::string(listed.name));
            names.emplace_back(listed.name);
        }
        const ListExtension extension{&tight, general, exclusions};
        const bool countsAlike =
            general->spec->role == Role::EachConsumer && (narrower->spec == general->spec || exclusions.size() == 1);
        const std::optional<std::vector<Change>> inherited = amountsOnlyIn(tight);
        if (!inherited || (!inherited->empty() && !countsAlike))
            return;
        Batch batch{{{.entry = &tight, .extension = extension}}};
        if (!inherited->empty())
            batch.items.push_back({.entry = m_entry, .changes = *inherited});
        offer(Tr::tr("Exclude %1 from %2").arg(toText(joined(names).substr(0, 60)), m_snapshot.title(tight)),
              planBatch(m_snapshot, batch), inherited->empty() ? std::optional(extension) : std::nullopt);
    }

    /// What the finding's limit must take over, so that an exclusion from `tight` lifts no other cap. Nothing if that
    /// depends on the time.
    std::optional<std::vector<Change>> amountsOnlyIn(const Entry &tight) const
    {
        std::vector<Change> changes;
        for (const Value &value : tight.values | std::views::filter(&Value::isResource)) {
            const std::vector<const Value *> own = m_entry->valuesOf(value.spec);
            std::vector<std::string> parts{simplified(own.empty() ? value.text : own.front()->text)};
            for (const Pair &pair : own.empty() ? std::vector<Pair>() : parsePairs(value.text).pairs) {
                if (std::ranges::count(parsePairs(own.front()->text).pairs, pair.name, &Pair::name) == 0)
                    parts.emplace_back(pair.text);
            }
            if (!own.empty() && parts.size() == 1)
                continue;
            if (value.activity != m_entry->activity)
                return std::nullopt;
            changes.push_back({value.spec, joined(parts)});
        }
        return changes;
    }

    void endGrant()
    {
        const auto isMeant = [this](const Grant &grant) { return grant.marks.front().line == m_line; };
        offer(Tr::tr("End the grant"), endGrants(m_snapshot, {&*std::ranges::find_if(m_snapshot.grants, isMeant)}));
    }

    void moveUp()
    {
        const Value *hosts = m_entry->find(Key::Hosts);
        if (m_entry->find(Key::ResSelect) || (hosts && hosts->text != "all"))
            offer(Tr::tr("Move it above %1").arg(m_snapshot.title(*m_finding.other.entry)),
                  moveBefore(m_snapshot, *m_entry, *m_finding.other.entry));
    }

    const Snapshot &m_snapshot;
    const Finding &m_finding;
    LineRef m_line;
    const Entry *m_entry;
    const Value *m_value;
    std::vector<Fix> m_fixes;
};

} // namespace

std::vector<Fix> fixesFor(const Snapshot &snapshot, const Finding &finding)
{
    return Fixer(snapshot, finding).fixes();
}

Plan allowFinding(const Snapshot &snapshot, const Finding &finding)
{
    const LineRef ref = snapshot.lineAt(finding.place);
    const Line line = ref.isValid() ? snapshot.line(ref) : Line{{finding.place.range.end, finding.place.range.end}};
    const std::string indentation(indentationOf(snapshot.text(ref.file), line));
    const std::string comment = "# lsbedit: allow " + finding.ruleId().toStdString();
    Plan plan = insertLines(snapshot, ref.file, line.whole.begin, indentation + comment + '\n');
    plan.aim.mends = &finding;
    return plan;
}

} // namespace lsb
