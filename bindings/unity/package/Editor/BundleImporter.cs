using System;
using System.IO;
using UnityEditor.AssetImporters;

namespace Bossforge
{
    /// <summary>
    /// Imports a bundle, and tells at once of one that does not open. Its extension is not
    /// <c>.bundle</c>, which Unity keeps for macOS plug-ins.
    /// </summary>
    [ScriptedImporter(1, "bossforge")]
    public sealed class BundleImporter : ScriptedImporter
    {
        /// <inheritdoc/>
        public override void OnImportAsset(AssetImportContext ctx)
        {
            byte[] bytes = File.ReadAllBytes(ctx.assetPath);
            try
            {
                Pack.FromBundle(bytes).Dispose();
            }
            catch (BossforgeException error)
            {
                ctx.LogImportError($"{ctx.assetPath}: {error.Message}");
            }
            catch (DllNotFoundException error)
            {
                ctx.LogImportWarning($"{ctx.assetPath} was not checked, as the native library did not load: {error.Message}");
            }
            // Even a bad one is an asset, so that what refers to it still does once it is mended.
            BundleAsset asset = BundleAsset.Create(bytes);
            ctx.AddObjectToAsset("bundle", asset);
            ctx.SetMainObject(asset);
        }
    }
}
