#include "base/Text.h"
#include "manual/Manual.h"

namespace tafla::manual {
namespace {

/// What is offered for a parameter, by the word that stands for its value in help.
std::string offerFor(std::string_view value)
{
    if (value == "GAME")
        return "game";
    if (value == "FOLDER")
        return "folder";
    return value == "N" || value == "MS" || value == "MIB" || value == "DEPTH" || value == "TEXT" || value == "MOVES"
                   || value == "NAME" || value == "URL" || value == "ADDRESS" || value == "LINK"
               ? "nothing"
               : "file";
}

/// Each option has an offer for every word that it takes, and `places` has those of the other words.
std::string caseFor(const cli::Command& command)
{
    std::string options;
    std::vector<std::string> places;
    for (const cli::Parameter& parameter : command.parameters) {
        if (!parameter.isOption()) {
            places.push_back(offerFor(parameter.name));
            continue;
        }
        std::vector<std::string> offers;
        for (const std::string_view word : base::split(parameter.value))
            offers.push_back(offerFor(word));
        for (const std::string& name : {parameter.name, parameter.alias})
            options += name.empty() ? "" : " [" + name + "]='" + base::joined(offers, " ") + '\'';
    }
    return "        '" + command.name
           + " '*)\n            first=" + std::to_string(base::split(command.name).size() + 1) + " places=("
           + base::joined(places, " ") + ")\n            options+=(" + options + " ) ;;\n";
}

constexpr std::string_view rest = R"sh(        *)
            for word in "${commands[@]}"; do
                [[ $word == "$typed"* ]] && word=${word#"$typed"} && offers+=("${word%% *}")
            done
            ((cword > 1)) || offers+=(--help --version)
            mapfile -t COMPREPLY < <(compgen -W "${offers[*]}" -- "$cur")
            return ;;
    esac

    for word in "${words[@]:first:cword-first}"; do
        if ((${#offers[@]})); then
            offers=("${offers[@]:1}")
        elif [[ $word == -* ]]; then
            read -ra offers <<<"${options[$word]-}"
        else
            places=("${places[@]:1}")
        fi
    done
    if ((${#offers[@]} == 0)) && [[ $cur == -* ]]; then
        mapfile -t COMPREPLY < <(compgen -W "${!options[*]}" -- "$cur")
        return
    fi
    case ${offers[0]-${places[0]-file}} in
        game)
            mapfile -t COMPREPLY < <(compgen -W "$games" -- "$cur")
            _filedir '@(tafla|tafla-match|pgn|pdn|sgf|blksgf)' ;;
        folder) _filedir -d ;;
        file) _filedir ;;
    esac
}
complete -F _tafla_cli tafla-cli
)sh";

} // namespace

std::string bashCompletion(Commands commands, const std::vector<std::string>& games)
{
    std::string names;
    std::string cases;
    for (const cli::Command& command : commands) {
        names += " '" + command.name + '\'';
        cases += caseFor(command);
    }
    return R"sh(# Completion for tafla-cli, made from its commands' declarations. It needs the package bash-completion.
_tafla_cli() {
    local cur prev words cword word first places=() offers=()
    _init_completion -n =: || return
    local -A options=([--help]='')
    local typed=${words[*]:1:cword-1}
    typed+=${typed:+ }
    local games=')sh"
           + base::joined(games, " ") + "'\n    local commands=(" + names + " )\n    case $typed in\n" + cases
           + std::string(rest);
}

} // namespace tafla::manual
