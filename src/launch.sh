# What a checkout's launchers share: building a module when its sources have changed. They set $root first.

. "$root/src/archive/src/main/app/start.sh"

# is_stale STAMP PATH...: whether the stamp is missing, or older than anything under the paths.
is_stale() {
    stamp=$1
    shift
    [ ! -e "$stamp" ] || [ -n "$(cd "$root" && find "$@" \( -name target -o -name test \) -prune -o \
        -newer "$stamp" -print)" ]
}

# build_if_stale MODULE NAME SOURCE...: packages a module and those it needs, without tests. Paths are from the root.
build_if_stale() {
    module=$1
    name=$2
    shift 2
    built=$root/$module/target/built
    is_stale "$built" pom.xml "$module" "$@" || return 0
    need mvn "Building needs Maven, and mvn is not on the PATH."
    echo "Building $name..." >&2
    (cd "$root" && mvn -B -q -Dmaven.test.skip=true -pl "$module" -am package </dev/null >&2) ||
        { echo "ramsey: Building $name failed." >&2; exit 1; }
    touch "$built"
}
