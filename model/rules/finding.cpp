#include "model/rules/finding.h"

#include "model/base/codec.h"
#include "model/base/filereader.h"
#include "model/base/tr.h"
#include "model/rules/proofwords.h"
#include "model/rules/rule.h"
#include "model/structure/timewords.h"

namespace lsb {

std::string_view spelling(Severity severity)
{
    switch (severity) {
    case Severity::Error: return "error";
    case Severity::Warning: return "warning";
    case Severity::Note: return "note";
    case Severity::None: break;
    }
    return "";
}

QString severityLabel(Severity severity)
{
    switch (severity) {
    case Severity::Error: return Tr::tr("error");
    case Severity::Warning: return Tr::tr("warning");
    case Severity::Note: return Tr::tr("note");
    case Severity::None: break;
    }
    return {};
}

std::string_view spelling(Basis basis)
{
    switch (basis) {
    case Basis::Reference: return "reference";
    case Basis::Ibm: return "ibm";
    case Basis::Relatives: return "relatives";
    case Basis::Ours: break;
    }
    return "ours";
}

QString basisLabel(Basis basis)
{
    switch (basis) {
    case Basis::Reference: return Tr::tr("IBM's reference for this file");
    case Basis::Ibm: return Tr::tr("another IBM manual");
    case Basis::Relatives: return Tr::tr("LSF's open relatives");
    case Basis::Ours: break;
    }
    return Tr::tr("our judgement");
}

Basis Finding::basis() const
{
    return ruleSpec(rule).basis;
}

QString Finding::ruleId() const
{
    return toText(ruleSpec(rule).id);
}

bool Finding::isAboutMissingFile() const
{
    return rule == Rule::IncludeUnreadable;
}

bool Finding::isBrokenExpectation() const
{
    return rule == Rule::BrokenExpectation;
}

bool Finding::isAboutIdleLimit() const
{
    return rule == Rule::UnreachableLimit;
}

bool Finding::arisesWithoutEdit() const
{
    return rule == Rule::Expired || rule == Rule::ExpiredValue || rule == Rule::ExpiredAndChanged
           || rule == Rule::ExpiredGrant || rule == Rule::LiveCopy;
}

QString Finding::ruleTitle() const
{
    return Tr::tr(ruleSpec(rule).title);
}

QString Finding::ruleDescription() const
{
    return filledIn(Tr::tr(ruleSpec(rule).message), QStringList(9, "…"));
}

QString Finding::message() const
{
    QStringList texts;
    for (const std::string &argument : arguments)
        texts << toText(argument);
    if (proof)
        texts << describe(*proof);
    if (phrase)
        texts << Tr::tr(phrase);
    if (error != 0)
        texts << fileErrorText(error);

    QStringList sentences{filledIn(Tr::tr(ruleSpec(rule).message), texts)};
    if (!during.isAlways())
        sentences << Tr::tr("This is so %1.", "some times").arg(describeMinutes(during.minutes(0)));
    if (capsWholeCluster)
        sentences << Tr::tr("The limit then caps the whole cluster.");
    else if (lostConsumer)
        sentences << Tr::tr("The limit then holds for %1.").arg(lostConsumer->defaultText());
    if (isGuess)
        sentences << Tr::tr("Did you mean %1?").arg(toText(*correction));
    if (!alsoLost.empty())
        sentences << Tr::tr("So its %1 has no effect either.").arg(toText(alsoLost));
    if (endangersTable)
        sentences << Tr::tr("LSF may drop the whole table with this row.");
    if (assumesUnit)
        sentences << Tr::tr("Memory is assumed to be counted in MB.");
    if (dependsOnZone)
        sentences << Tr::tr("Whether this happens depends on the cluster's time zone and the season.");
    return sentences.join(' ');
}

QString Finding::report(const QString &path) const
{
    return QString("%1:%2:%3: %4: %5 [%6]")
        .arg(path, QString::number(line), QString::number(column), toText(spelling(severity)), message(), ruleId());
}

Finding &Finding::correct(std::string_view text)
{
    if (!text.empty())
        correction = text;
    return *this;
}

Finding &Finding::suggest(std::string_view text)
{
    isGuess = !text.empty();
    return correct(text);
}

Finding &Finding::when(Overlap overlap)
{
    dependsOnZone = overlap == Overlap::DependsOnZone;
    if (dependsOnZone && severity == Severity::Error)
        severity = Severity::Warning;
    return *this;
}

Finding &Finding::against(Subject otherEnd)
{
    other = otherEnd;
    return *this;
}

} // namespace lsb
