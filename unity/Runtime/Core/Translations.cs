#nullable enable
using System.Collections.Generic;
using Newtonsoft.Json;

namespace WorldForge.Content
{
    internal sealed class StringsFile
    {
        [JsonRequired] public List<Translation> Strings = null!;

        internal sealed class Translation
        {
            [JsonRequired] public string Id = null!, Text = null!;
        }
    }

    public sealed partial class Line
    {
        internal Line WithText(string text)
        {
            var copy = (Line)MemberwiseClone();
            copy.Text = text;
            return copy;
        }
    }
}
