from tools.site.licences import packages_of


def test_a_fonts_package_is_found_in_a_windows_path_too():
    paths = [
        r"font-text:C:\games\web\node_modules\@fontsource\im-fell-english\files\a.woff2",
        "node_modules/lit-html/lit-html.js",
        "main.js",
    ]
    assert packages_of(paths) == {"@fontsource/im-fell-english", "lit-html"}
